"""Starting, watching and stopping a simulation, and its report."""

from typing import Any

from flask import Blueprint, Response, abort

from tarokk.simulation.page import page
from tarokk.studio.guard import DOCUMENT_POLICY
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.studio.simulations import Run

routes = Blueprint("compare", __name__, url_prefix=f"{asking.RULES}/simulation")
_MOST_DEALS = 1_000_000


@routes.post("")
def start(id: str) -> dict[str, Any]:
    deals = asking.given("deals", int)
    if not 1 <= deals <= _MOST_DEALS:
        raise RefusedError("bad_request")
    revision, variant = 0 if asking.is_game() else asking.draft(id).revision, asking.variant(id)
    asking.workshop().simulations.start(id, Run(variant, asking.players(variant), deals, revision))
    return progress(id)


@routes.get("")
def progress(id: str) -> dict[str, Any]:
    run = asking.workshop().simulations.runs.get(id)
    if run is None:
        return {}
    is_running = run.is_running
    if not is_running and run.report is None:
        del asking.workshop().simulations.runs[id]
        raise run.failure or RefusedError("failed", 500)
    return {
        "running": is_running,
        "done": run.done,
        "deals": run.deals,
        "revision": run.revision,
        "players": run.players,
    }


@routes.delete("")
def cancel(id: str) -> dict[str, Any]:
    if run := asking.workshop().simulations.runs.get(id):
        run.cancelled.set()
    return progress(id)


@routes.get("/report")
def report(id: str) -> Response:
    run = asking.workshop().simulations.runs.get(id)
    if run is None or run.report is None:
        abort(404)
    html = page(run.report, [asking.language().code])
    return Response(html, mimetype="text/html", headers={"Content-Security-Policy": DOCUMENT_POLICY})
