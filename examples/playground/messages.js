const help = document.getElementById('help');
const problem = document.getElementById('problem');

/** Shows a line of help, in which backticks mark code. */
export function showHelp(text) {
  const code = (textContent) => Object.assign(document.createElement('code'), { textContent });
  help.replaceChildren(...text.split('`').map((part, index) => (index % 2 ? code(part) : part)));
}

/** It stays until it is replaced. The empty string takes it away. */
export function showProblem(text) {
  problem.textContent = text;
}

/** The library reports a value that it cannot use in the console, where few would look, and once only. */
export function watchForProblems(scene) {
  const { warn } = console;
  console.warn = (message, ...rest) => {
    warn(message, ...rest);
    const [, text] = /^aframe-singlehanded: <.*?> (.*)/.exec(message) ?? [];
    if (text) showProblem(text);
  };
  scene.addEventListener('model-error', ({ detail: { src } }) =>
    showProblem(`The model "${src}" did not load, so the built-in boat stays. Give the URL of a glTF file.`),
  );
}
