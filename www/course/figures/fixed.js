/** @type {Figure} */
export default ({ body, input, setUp }) => {
  setUp(() => {
    body("shelf").fixed = input.fixed === 1;
  });
};
