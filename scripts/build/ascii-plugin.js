// A script is read in its page's encoding, which is not UTF-8 when the page names none. ASCII reads the same in all.
const { Compilation, sources } = require('webpack');

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

function inAscii(source) {
  const replaced = new sources.ReplaceSource(source);
  for (const { 0: character, index } of String(source.source()).matchAll(/[\u0080-\uffff]/g))
    replaced.replace(index, index, escaped(character));
  return replaced;
}

/** A webpack plugin. It runs after the minifier, which would undo the escapes, and before source maps are made. */
function asciiPlugin(compiler) {
  const options = { name: 'ascii', stage: Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING - 1 };
  compiler.hooks.thisCompilation.tap(options.name, (compilation) => {
    compilation.hooks.processAssets.tap(options, (assets) => {
      for (const name of Object.keys(assets)) compilation.updateAsset(name, inAscii);
    });
  });
}

module.exports = { asciiPlugin };
