// Folders outside the checkout, and the commands that tests run in them.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ROOT } = require('../../../scripts/paths');

const folders = [];
afterAll(() => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** Writes files, given as content by relative path. */
function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** A new folder, which is removed after the file's last test. */
function scratch(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'singlehanded-')));
  folders.push(folder);
  write(folder, files);
  return folder;
}

/** Runs a command as a new shell would, without what `npm test` has put in the environment. */
function attempt(cwd, [command, ...values], extraEnvironment) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...extraEnvironment };
  const { status, stdout, stderr, error } = spawnSync(command, values, { cwd, env, encoding: 'utf8' });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** The same, for a command that must succeed. Returns what it printed. */
function run(cwd, ...command) {
  const { status, stdout, stderr } = attempt(cwd, command);
  if (status !== 0) throw new Error(`${command.join(' ')} exited with ${status}:\n${stdout}${stderr}`);
  return stdout.trim();
}

function copyFromProject(folder, ...names) {
  for (const name of names) fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
}

/** Makes one of the project's installed packages, or all of them, visible from a folder. */
function linkModules(folder, name = '', as = name) {
  const link = path.join(folder, 'node_modules', as);
  fs.mkdirSync(path.dirname(link), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'node_modules', name), link, 'junction');
}

function commitAll(folder) {
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '--all');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '-m',
    'Test',
  );
}

module.exports = { attempt, commitAll, copyFromProject, linkModules, run, scratch, write };
