"""Saving the records as a file for a spreadsheet."""

from game import fork
from game.host.interface import SaveFile
from game.play.progress.slices import after_history
from game.storage.daily import day_text
from game.storage.profile import Profile
from game.storage.restarts import local_day
from game.storage.spreadsheet import writing_csv
from game.ui import routes
from game.ui.services import Services
from game.ui.text.language import _
from game.work import Job, Work


def export_csv(ui: Services, profile: Profile) -> None:
    def preparing() -> Work[SaveFile]:
        data = yield from after_history(profile, writing_csv(profile))
        day = day_text(local_day(ui.host.wall_time()))
        file = SaveFile(f"{fork.STORAGE_PREFIX}-records-{day}.csv", data)
        for _slice in ui.host.sending_ahead(file):
            yield None
        return file

    def save() -> None:
        ui.host.perform(job.result)
        if len(profile.records()) < len(profile.digest().ids):
            ui.toasts.warn(_("Some games are not in the file, because they cannot be read."))

    job = Job(preparing())
    ui.nav.open(routes.waiting(_("Export"), job, save))
