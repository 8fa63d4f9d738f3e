import asc from 'assemblyscript/asc';

async function compile(entry, flags, transforms = []) {
  let binary;
  const { error, stderr } = await asc.main(
    [entry, '--outFile', 'out.wasm', '-O3', '--noAssert', '--runtime', 'stub', ...flags],
    { transforms, writeFile: (_name, contents) => void (binary = contents) },
  );
  if (error) throw new Error(`${entry} did not compile:\n${stderr}`, { cause: error });
  return binary;
}

/** The host supplies the memory: it chooses the size of the table, and may share it between threads. */
export const compileConnectFour = (entry) =>
  compile(entry, '--importMemory --noExportMemory --sharedMemory --maximumMemory 65536 --enable threads'.split(' '));

/** Node does not inline WebAssembly, and the compiler by itself inlines only the very smallest functions. */
class InlineMore {
  afterCompile(module) {
    module.optimize();
    this.binaryen.setAlwaysInlineMaxSize(120);
    module.runPasses(['inlining-optimizing']);
  }
}

export const compileCheckers = (entry) =>
  compile(entry, '--enable simd --uncheckedBehavior always --use abort='.split(' '), [InlineMore]);
