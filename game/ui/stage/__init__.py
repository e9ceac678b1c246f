"""A game on screen: the well, what surrounds it, and the looks of the original games."""

from game.ui.stage.scene import Scene, Stage
from game.ui.stage.standard import StandardStage


def stage_for(scene: Scene) -> Stage:
    rules = scene.game().field.rules.name
    if rules not in ("pivot", "blueprint"):
        return StandardStage(scene)
    from game.ui.stage.blueprint import BlueprintStage
    from game.ui.stage.pivot import PivotStage

    return PivotStage(scene) if rules == "pivot" else BlueprintStage(scene)
