"""Features that plug into the window.

Each package in `NAMES` defines `install(shell: Shell) -> None` in its `install.py`. That is imported on a
worker thread after the window first shows (so make no widget at import), then called once on the UI thread.

Titles are `Phrase`s and widgets come from factories, because a change of language rebuilds the screens.
Inside a factory use `tr(zh, en)` and `say(phrase)`. Keep state outside widgets, and connect session signals
to methods of a widget, never to lambdas, so that the connection ends with it.

Adding to the window (ui/shell.py)
    add_action(group, title, run, shortcut="", enabled=None)    the menus' groups are in `shell._MENUS`
    add_page(name, title, factory); show_page(name); page(name); back()
        A full page, built when first shown, under a bar with Back. "home", "review" and "settings" exist.
    add_home_button(title, run, icon)             beside Settings on the home screen
    add_home_section(factory)                     below the drop target
    add_review_tab(name, title, factory); show_tab(name)       beside "findings", "checklist", "facts", "file"
    add_review_button(title, run, icon="")        in the review's toolbar; keep the title to a word or two
    add_settings_page(name, title, factory); show_settings(name)
    add_finding_action(title, run(finding), enabled(finding)=None)     under More, while it is enabled
    add_selection_action(title, run(evidence))    in the contract's context menu
    drop_hooks.append(hook(paths) -> bool)        for dropped, opened and launched paths; True takes them
    close_hooks.append(hook())                    as the window closes, before `session.unsaved` is looked at
    commands()                                    every menu's QActions, for a palette

Doing things
    shell.open_files(paths)                       as if dropped
    shell.flow.open_file(path)                    past the hooks; asks for a password if need be
    shell.flow.read(path, then(intake))           the same, without opening it
    shell.flow.leave(then)                        asks first if unsaved work would be lost
    shell.flow.review_again(then(old, new)=None)  today's library, profile and law; decisions carry over
    ui.saving.save_file(shell, name, make)        asks where one exported file goes, and writes it
    shell.jobs.run(work(progress), done, label="", failed=None, owner=None) -> Job; jobs.post(call)
    shell.tell(text)                              a passing message at the foot of the window
    ui.messages: inform, confirm, ask_text, report(parent, error); none blocks. A `Refusal` raised in any
        slot or job is shown with its own message.
    ui.questions: QuestionForm(questions, profile), QuestionDialog(parent, session, questions, then).open()
    ui.review.editor.edit_finding(shell, finding)

State (ui/session.py, as `shell.session`)
    intake, review, gates, finding, selection, settings, library, profile, checker(), reload()
    open_review(review), open_intake(intake), apply(review, undo label), select_finding(id), reveal(evidence)
    checker(), used off the UI thread, also asks the connectors that the lawyer has turned on
    unsaved: set it to False once the review is stored, and nobody is asked about losing it
    Signals without arguments: opened, review_opened, changed, gates_changed, finding_changed,
    selection_changed, settings_changed, reloaded

Looks
    ui.widgets: label, button, line_edit, text_edit, choice, row, column, card, field, banner, scrolled,
        and more; their `kind`s are the style classes of resources/styles/window.qss.
        Plain Qt widgets are styled too.
    ui.dialog: `Dialog`, with a title, a body and buttons.
    ui.theme: colour(token), token(name), icon(name), font(); tokens are in resources/styles/tokens.json.
    ui.rich: `Reader`, a pane of escaped rich text, with `diff` and other fragments.
    ui.rows: `RowList`, a fast painted list. ui.contract.view: `ContractView`.
"""

# Tabs, sections and commands appear in this order.
NAMES = ("matters", "queue", "dates", "compare", "statutes", "model", "connectors", "library")
