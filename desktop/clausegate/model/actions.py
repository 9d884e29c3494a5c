"""Action skills: a model redrafts, explains or translates the words of a selection or a finding."""

from msgspec.structs import replace

from clausegate.domain.review import Consent, Finding, Review
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.library.packs import Skill
from clausegate.model import prompts
from clausegate.model.masking import Mask, mask_for
from clausegate.model.replies import Draft
from clausegate.model.request import Request
from clausegate.model.vetting import NOWHERE, vetted

_EDIT = (
    "Put the change in `edits`, the words as they would then read in `wording`, and your reasons in `text`."
)
_NOTE = "Put the note in `text`. Give no wording and no edits."


def action_skills(library: Library) -> dict[str, Skill]:
    """Those that a lawyer can have a model run on a clause; the ones that edit come first."""
    skills = sorted(library.skills.items(), key=lambda item: not _edits(item[1]))
    return {n: s for n, s in skills if s.kind == "action" and s.invocable and "runs" not in s.metadata}


def action_request(
    review: Review, skill: Skill, subject: Finding, library: Library, consent: Consent
) -> tuple[Request[Draft], Mask]:
    """A note to the other side is written without sight of any advice."""
    document = review.document
    places = [place for place in subject.evidence if place.block != NOWHERE]
    known = {"Our proposal": subject.wording or " … ".join(edit.text for edit in subject.edits)}
    sections = [prompts.stance(review)]
    if not _outward(skill):
        known |= {"The issue": subject.title, "Our advice": subject.advice, "Our fallback": subject.fallback}
        sections.append(prompts.articles(subject.citations))
    if _edits(skill):
        sections.append(prompts.positions(review, library))
    brief = "\n".join((*filter(None, sections), *(f"{name}: {text}" for name, text in known.items() if text)))
    blocks: set[int] = set()
    for place in places:
        clauses = document.clauses_at(place.block)
        blocks.update(range(clauses[-1].first, clauses[-1].last + 1) if clauses else [place.block])
    mask = mask_for(review.intake, consent.terms, brief) if consent.masked else Mask()
    selected = (mask.excerpt(document.blocks[place.block].text, place.start, place.end) for place in places)
    brief += "\nSelected words: " + " … ".join(selected)
    method = prompts.method(mask, [skill], prompts.CONTRACT_RULES, _EDIT if _edits(skill) else _NOTE)
    clause = prompts.fenced(mask, prompts.numbered(review, sorted(blocks)))
    return Request(method, f"Brief:\n{prompts.fenced(mask, brief)}", f"The clause:\n{clause}", Draft), mask


def drafted(review: Review, skill: Skill, subject: Finding, draft: Draft, law: Checker) -> Finding:
    """The model's words alone, vetted. A skill that yields a note can change nothing."""
    own = Finding(
        subject.id,
        subject.check,
        subject.outcome,
        subject.severity,
        skill.title.say(review.document.language),
        advice="" if _outward(skill) else draft.text,
        evidence=subject.evidence,
        wording=draft.wording if _edits(skill) else "",
        note=draft.text if _outward(skill) else "",
        origin="model",
    )
    return vetted(review.intake, own, draft.citations, draft.edits if _edits(skill) else (), law)


def joined(skill: Skill, subject: Finding, own: Finding) -> Finding:
    """The subject with the model's words in it, for the lawyer to edit and accept."""
    if not subject.title:
        return own
    cited = {citation.verdict for citation in subject.citations}
    added = (b for b in own.basis if b.citation and b.citation.verdict not in cited)
    proposal = own if _edits(skill) else subject
    return replace(
        subject,
        advice=f"{subject.advice}\n{own.advice}".strip(),
        basis=(*subject.basis, *added),
        wording=proposal.wording,
        edits=proposal.edits,
        rolled_back=proposal.rolled_back,
        note=own.note or subject.note,
    )


def _edits(skill: Skill) -> bool:
    return skill.metadata.get("yields") == "edit"


def _outward(skill: Skill) -> bool:
    return not _edits(skill) and skill.metadata.get("audience") == "counterparty"
