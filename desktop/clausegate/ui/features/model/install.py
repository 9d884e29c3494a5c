from functools import partial

from clausegate.domain.phrase import Phrase
from clausegate.library.packs import Skill
from clausegate.model.actions import action_skills
from clausegate.ui.features.model.actions import on_finding, on_selection, run_action
from clausegate.ui.features.model.reader import SecondReader
from clausegate.ui.features.model.settings import ModelSettings
from clausegate.ui.features.model.tab import ModelTab
from clausegate.ui.shell import Shell


def install(shell: Shell) -> None:
    session, reader, name = shell.session, SecondReader(shell), Phrase("模型", "Model")
    shell.add_settings_page("model", name, partial(ModelSettings, shell))
    shell.add_review_tab("model", name, partial(ModelTab, shell, reader))
    title = Phrase("请模型复核…", "Ask a model to read it…")
    shell.add_action("model", title, reader.start, "Ctrl+Shift+R", reader.can_start)
    offered: set[str] = set()

    def usable() -> bool:
        return bool(session.review and (session.selection or session.finding))

    def offer(skills: dict[str, Skill]) -> None:
        for name in [name for name in skills if name not in offered]:
            own = skills[name].title
            title = Phrase(f"模型：{own.zh}…", f"Model: {own.en}…")
            shell.add_action("model", title, partial(run_action, shell, name), enabled=usable)
            shell.add_finding_action(title, partial(on_finding, shell, name))
            shell.add_selection_action(title, partial(on_selection, shell, name))
        offered.update(skills)

    def look() -> None:
        library = session.library
        shell.jobs.run(lambda _: action_skills(library), offer)

    session.reloaded.connect(look)
    look()
