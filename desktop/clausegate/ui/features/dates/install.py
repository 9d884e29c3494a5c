from functools import partial

from clausegate.domain.phrase import Phrase
from clausegate.ui.features.dates.views import DatesPage, DatesTab
from clausegate.ui.shell import Shell


def install(shell: Shell) -> None:
    title = Phrase("全部关键日期", "Key dates of all matters")
    shell.add_review_tab("dates", Phrase("日期", "Dates"), partial(DatesTab, shell))
    shell.add_page("dates", title, partial(DatesPage, shell))
    shell.add_home_button(Phrase("关键日期", "Key dates"), partial(shell.show_page, "dates"), "calendar")
    shell.add_action("pages", title, partial(shell.show_page, "dates"), "Ctrl+Shift+D")
