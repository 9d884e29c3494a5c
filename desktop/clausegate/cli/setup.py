"""`clausegate setup`: the first-run interview, as options."""

from argparse import ArgumentParser, Namespace

from clausegate.cli.output import DONE, say
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.profile import Answer, Profile
from clausegate.library.catalog import Library
from clausegate.store.profile import load_profile, save_answers, standard_answers


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="signs the opinion and the tracked changes")
    parser.add_argument("--firm")
    parser.add_argument("--firmness", choices=("gentle", "balanced", "firm"))
    parser.add_argument(
        "--standard-positions", action="store_true", help="for every question still unanswered"
    )


def run(args: Namespace) -> int:
    questions = Library().questions
    given = {key: getattr(args, key) for key in ("name", "firm", "firmness")}
    answers: dict[str, Answer] = {
        k: " ".join(value.split()) for k, value in given.items() if value is not None
    }
    if odd := [key for key, value in answers.items() if not str(value).isprintable()]:
        zh, en = "含有无法读取的字符，请重新输入。", "holds characters that cannot be read. Type it again."
        raise Refusal("bad-option", Phrase(f"--{odd[0]} {zh}", f"--{odd[0]} {en}"))
    if empty := [key for key in answers if Profile(answers).lacks(questions[key])]:
        raise Refusal("no-profile", Phrase(f"--{empty[0]} 不能为空。", f"--{empty[0]} cannot be empty."))
    if args.standard_positions:
        answers = standard_answers(questions.values(), load_profile()) | answers
    profile = save_answers(answers)
    left = [question.id for question in questions.values() if profile.lacks(question)]
    print(say(Phrase("已保存。", "Saved.")))
    if left:
        print(say(Phrase("尚未作答：", "Still unanswered: ")) + ", ".join(left))
    return DONE
