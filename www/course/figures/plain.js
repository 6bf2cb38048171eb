// This figure needs no script: the tag does all the work.

/** @type {Figure} */
export default () => {};
