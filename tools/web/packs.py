"""Which of the game's modules and data come in which download, and what each screen waits for."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.play.seats import BOT_MODULE
from game.precompiled import GAME_PACK, INCOMING
from tools.web.imports import Graph, closure, graph_of, module_of

SCREENS = "game.ui.screens."
BOT = "game.coach.bot."
SOUNDS_PACK = "effects"  # nothing waits for it
# The menu's pictures and fonts come on either side of the archive. See boot-pyodide.js.
MENU_ART = {
    **dict.fromkeys(("bob.png", "fonts/label.otf"), "menu-samples"),
    **dict.fromkeys(("fonts/*.otf", "icons.png", "medals.png", "skins/plumb.png"), "menu-art"),
}
_FEWEST_MODULES = 8
# Those that are imported inside a function, or by name.
_ON_THE_WAY_TO_THE_MENU = """game.ui.shell.loop game.host.browser.file_objects
game.host.browser.page game.ui.shell.app game.ui.screens.home.menu game.ui.screens.downloading"""
_SCREENS_OF_A_FIRST_GAME = """home.mode learn.lesson learn.ending play.launch play.play play.pause
play.result question waiting"""
# A first game runs none of the imports inside their functions.
_NOT_FOLLOWED = (INCOMING, "game.play.arrivals", "game.host.browser")
# Data that the menu does not show, and a module that it comes with. Other data is in the archive.
READERS = {
    "bot/*": "game.coach.bot.search",
    "faces.png": "game.ui.render.faces",
    "feats.png": "game.ui.render.medal_pictures",
    "lessons/*/*": "game.coach.training.course.files",
    "medals-large.png": "game.ui.render.medal_pictures",
    "openers/*": "game.coach.training.openers.book",
    "puzzles.json": "game.coach.training.puzzles",
    "skins/*": "game.ui.screens.play.play",
    "themes/*": "game.ui.stage.pivot",
}


class Plan(NamedTuple):
    menu: set[str]  # the modules in the archive
    pack_of: dict[str, str]  # for each of the others
    needs: dict[str, list[str]]  # for each module that is waited for, its packs besides the game's

    def data(self) -> dict[str, str]:
        """For each pattern under assets/, its pack. The first pattern that matches counts."""
        read = {files: self.pack_of.get(reader, GAME_PACK) for files, reader in READERS.items()}
        return MENU_ART | read | {"sounds/*": SOUNDS_PACK}


def plan(root: Path, sources: Iterable[Path]) -> Plan:
    """A first game has a pack, and what is left is packed by package."""
    files = [*sources]
    at_once = graph_of(root, files)
    mods = (name for name in at_once if name.startswith("game.mods."))
    menu = closure([*_ON_THE_WAY_TO_THE_MENU.split(), *mods], at_once)
    ever = _with_imports_by_name(graph_of(root, files, at_once=False), menu)
    first_game = _first_game(menu, at_once, ever)
    paths = (file.relative_to(root) for file in files)
    package_of = {module_of(path): module_of(path.parent) for path in paths}
    pack_of = _gathered({name: package_of[name] for name in ever.keys() - first_game})
    pack_of |= dict.fromkeys(first_game - menu, GAME_PACK)

    def packs_for(*roots: str) -> list[str]:
        return sorted({pack_of[name] for name in closure(roots, ever) - first_game})

    def neighbours(screen: str) -> list[str]:
        """A room's screens, say, arrive together, so that no match stops for a download."""
        package = [name for name in ever if package_of[name] == package_of[screen]]
        return package if first_game.isdisjoint(package) else [screen]

    screens = (name for name in sorted(ever.keys() - first_game) if name.startswith(SCREENS))
    needs = {name: packs_for(*neighbours(name)) for name in screens}
    needs[BOT_MODULE] = packs_for(BOT_MODULE)
    needs[INCOMING] = packs_for(INCOMING, *neighbours(f"{SCREENS}imports.files"))
    return Plan(menu, pack_of, needs)


def _first_game(menu: set[str], at_once: Graph, ever: Graph) -> set[str]:
    """All that the menu and a solo game can import. A game with a bot waits for the bot."""
    graph = {
        name: [*at_once[name], *(late for late in ever[name] if not late.startswith(BOT))]
        for name in ever
    }
    graph |= {name: [*at_once[name]] for name in _NOT_FOLLOWED}
    screens = (SCREENS + name for name in _SCREENS_OF_A_FIRST_GAME.split())
    return closure([*menu, *screens], graph)


def _with_imports_by_name(graph: Graph, menu: set[str]) -> Graph:
    """Beyond the menu, a module that calls `import_module` may name any in its own package."""
    return {
        name: [*imports, *(each for each in graph if each.startswith(name.rpartition(".")[0]))]
        if "importlib.import_module" in imports and name not in menu
        else imports
        for name, imports in graph.items()
    }


def _gathered(pack_of: dict[str, str]) -> dict[str, str]:
    """A few modules are not worth a request, so they join the package above theirs."""
    for depth in range(max(pack.count(".") for pack in pack_of.values()), 0, -1):
        sizes = Counter(pack_of.values())
        for name, pack in pack_of.items():
            if pack.count(".") == depth and sizes[pack] < _FEWEST_MODULES:
                pack_of[name] = pack.rpartition(".")[0]
    return pack_of
