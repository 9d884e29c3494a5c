"""`clausegate demo`: a bundled sample, reviewed with a profile that is never saved."""

from argparse import ArgumentParser, Namespace

from clausegate import pipeline
from clausegate.cli.review import add_output_arguments, deliver
from clausegate.domain.phrase import Language, Phrase
from clausegate.domain.profile import Profile
from clausegate.domain.review import Review
from clausegate.facts.parties import match_client
from clausegate.library.catalog import Library
from clausegate.samples import CLIENTS, sample
from clausegate.store.profile import standard_answers


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=CLIENTS, default="zh", help="which sample")
    add_output_arguments(parser, mode="warning")


def run(args: Namespace) -> int:
    return deliver(sample(args.language), review_sample(args.language), args)


def review_sample(language: Language) -> Review:
    library = Library()
    names = {"name": Phrase("示例律师", "Demo Lawyer"), "firm": Phrase("示例律师事务所", "Demo Firm")}
    answers = standard_answers(library.questions.values(), Profile())
    profile = Profile({**answers, **{key: name.say(language) for key, name in names.items()}})
    intake = pipeline.open_file(sample(language), library)
    stance = pipeline.stance_for(intake, match_client(intake.parties, intake.type, CLIENTS[language]))
    return pipeline.review(intake, stance, library, profile)
