"""One version of the site: the files that its service worker serves, each packed under its content's name."""

import gzip
import hashlib
import json
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal, TypeAlias

# When a file is fetched: before the gallery, before the first edit, afterwards, or only if asked for.
Stage: TypeAlias = Literal["page", "python", "afterwards", "on demand"]

_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@dataclass
class Edition:
    listing: dict[str, dict[str, str | int]] = field(default_factory=dict)
    packed: dict[str, bytes] = field(default_factory=dict)

    def add(self, stage: Stage, files: dict[str, bytes]) -> None:
        """Compressed here, since a host may not do it. A host could take `.gz` for a wish to unpack it."""
        for path, content in files.items():
            kind = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
            name = hashlib.sha256(kind.encode() + content).hexdigest()[:24] + ".bin"
            self.packed[name] = gzip.compress(content, 6, mtime=0)
            self.listing[path] = {
                "packed": name,
                "size": len(self.packed[name]),
                "type": kind,
                "stage": stage,
            }

    def files(self, service_worker: bytes) -> dict[str, bytes]:
        heading = f"const EDITION = {json.dumps({'files': self.listing}, separators=(',', ':'))};\n\n"
        packed = {f"packed/{name}": content for name, content in self.packed.items()}
        return {"service-worker.js": heading.encode() + service_worker, **packed}


def bundle(files: dict[str, bytes]) -> bytes:
    """As worker.js reads it, which takes a fraction of the time that Python takes over an archive."""
    listing = json.dumps([(name, len(content)) for name, content in files.items()]).encode()
    return b"".join([len(listing).to_bytes(4), listing, *files.values()])
