/** @type {Figure} */
export default ({ view, body, input, setUp, show }) => {
  const [ball, shelf] = [body("ball"), body("shelf")];
  setUp(() => {
    shelf.fixed = input.fixed === 1;
  });
  view.on("frame", () => show({ ball, shelf }));
};
