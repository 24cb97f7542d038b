"""The package's modules import each other in one direction only."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_is_part_of_an_import_circle():
    """Imports that are made late, or only for type checking, count too."""
    graph = grimp.build_graph("tarokk", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300
