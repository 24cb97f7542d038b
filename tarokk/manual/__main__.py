"""`python -m tarokk.manual` rewrites the checkout's generated files."""

from tarokk.files import write_atomically
from tarokk.manual.generated import generated_files

for path, content in generated_files().items():
    write_atomically(path, content)
    print(path)
