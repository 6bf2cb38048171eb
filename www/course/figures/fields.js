/** @type {Figure} */
export default ({ view, body, show }) => {
  view.on("frame", () => show(body("ball")));
};
