// Turns every .py file under the given folders into a .pyc, with the very Python that browsers will run.
// node compile.mjs FOLDER...

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
process.argv.slice(2).forEach((folder, index) => pyodide.mountNodeFS(`/sources/${index}`, folder));
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for folder in Path("/sources").iterdir():
    for source in sorted(folder.rglob("*.py")):
        name = str(source.relative_to(folder))
        compile(source, f"{source}c", name, doraise=True, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
        source.unlink()
`);
