// What Firefox and WebKit need of the machine. Run by itself, this fails if anything is missing.
const fs = require('node:fs');
const path = require('node:path');

/** Debian's names. */
const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1'];

const ENVIRONMENT = {
  ...process.env,
  GDK_BACKEND: 'x11',
  LIBGL_ALWAYS_SOFTWARE: '1',
  // Anisotropic filtering is so slow in Mesa's software renderer that the sea hangs Firefox.
  MESA_EXTENSION_OVERRIDE: '-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic',
};

function firstOf(name, files) {
  const found = files.find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(`${name} was not found. On Debian, run:\n  sudo apt-get install -y ${PACKAGES.join(' ')}`);
}

function findProgram(name) {
  const files = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));
  return firstOf(name, files);
}

/** It lies in a folder that is named after the processor. */
function findMiniBrowser() {
  const files = fs.readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return firstOf('MiniBrowser', files);
}

if (require.main === module) {
  try {
    ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth'].forEach(findProgram);
    findMiniBrowser();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}

module.exports = { ENVIRONMENT, PACKAGES, findMiniBrowser, findProgram };
