pack: english
skill: ip-licence
group: Licence
borrows: [saas]
checks:
  - id: en-licence-scope
    question: Does the grant state whether it is exclusive and how long it lasts?
    title: The scope of the licence is incomplete
    shape: required
    topic: license-grant
    look: [exclusive right, exclusive licen, non-exclusive]
    elements:
      whether it is exclusive: 'exclusive|\bsole\b'
      how long it lasts: 'contract:\bterm\b|perpetu|period|years?\b'
    advice: What the grant leaves unsaid is left to the governing law, and usually to a dispute.
    note: 'Please state: {missing}.'
    examples:
      fire: [Beta grants Alpha a licence to use the software.]
      quiet: ["Beta grants Alpha a non-exclusive licence for the term, without the right to sublicense."]
      unsure: ["Beta grants Alpha a non-exclusive licence for ____ years, without the right to sublicense."]

  - id: en-licence-title
    question: Does the licensor warrant its right to license?
    title: The licensor does not warrant its right to grant the licence
    shape: required
    roles: [buying]
    look: [right to grant, right to licen, authority, owner of, owns, infring, entitled to]
    match: ['context:(?<!not )\b(?:warrants|represents)\b & to (?:grant|licen[cs]e|enter)|owner of|\bowns\b|not infringe']
    advice: You could pay for rights that {other} does not have.
    wording: "{selling} warrants that it has the right to grant this licence, and that use in accordance with it will not infringe the rights of any third party."
    fallback: The warranty of non-infringement given to the licensor's knowledge.
    note: We propose a warranty of title.
    redline: true
    examples:
      fire: [Beta grants Alpha a licence.]
      quiet: [Beta warrants that it has the right to grant this licence.]
      unsure: [Beta warrants that it is the owner of patent ________.]

  - id: en-licence-revocable
    question: Is the licence secure for its term?
    title: The licence is revocable
    shape: forbidden
    roles: [buying]
    topic: license-grant
    look: [revoc, revok, withdraw, rescind]
    match:
      - 'other:\bgrants?\b & (?<!non-)\brevocable'
      - 'other:\b(?:revoke|withdraw|rescind)\b & licen[cs]e|rights granted & {may} & {freely}'
      - 'yes:be (?:revoked|withdrawn)|is revocable & licen[cs]e|rights granted & {freely}|on notice'
    unless: ['\bif\b|{breach}']
    advice: "{other} could argue that it may withdraw the licence at will, after you have built on it."
    wording: The licence may be ended only by termination of this Agreement in accordance with its terms.
    note: We ask that the licence be secure for the term.
    examples:
      fire: ["Beta grants Alpha a revocable, non-exclusive licence."]
      quiet: [Beta grants Alpha an irrevocable licence.]
      unsure: [The owner grants a revocable licence.]

  - id: en-licence-grant-back
    question: Does the licensee keep its own improvements?
    title: Your improvements pass to {other}
    shape: forbidden
    roles: [buying]
    look: [improvement, derivative, enhancement, modification, adaptation]
    match:
      - 'client:\b(?:assigns?|transfers?|conveys?)\b{gap}(?:to {them}|right, title|improvement)'
      - '{theirs} & (?:made|developed|created|conceived) by {us}|{us} (?:makes|develops|creates|conceives)|whoe?m?ever|either party|regardless of who|{client}[''’]s (?:improve|enhance|modif)'
    unless: ['property of {us}|{us} (?:shall |will )?owns?\b']
    advice: You would fund development that {other} then owns. A compulsory assignment may also offend competition law.
    wording: "{buying} owns the improvements that it makes, and grants {selling} a non-exclusive licence to use them."
    note: We propose a licence back in place of an assignment.
    examples:
      fire: [Alpha shall assign all improvements to Beta.]
      quiet: [Alpha owns its improvements.]
      unsure: [The user shall assign all improvements.]

  - id: en-licence-reserved
    question: Does the licensor reserve its ownership?
    title: Your ownership is not reserved
    shape: required
    roles: [selling]
    look: [reserve, retain, owner, property of, ' own']
    match: ['rights|title|owner|property']
    advice: Say that nothing passes beyond the grant, to rule out an implied licence.
    wording: "{selling} owns the licensed rights and reserves all rights that this Agreement does not expressly grant."
    note: We propose a reservation of rights.
    redline: true
    examples:
      fire: [Alpha grants Beta a licence.]
      quiet: [Alpha reserves all rights not granted.]
      unsure: [Alpha retains title to ________.]

  - id: en-licence-royalty-audit
    question: Can the licensor verify its royalties?
    title: You cannot verify the royalties
    shape: required
    roles: [selling]
    when: 'royalt(?:y(?!.free)|ies){gap}(?:%|percent|net sales)'
    topic: audit-rights
    advice: You would have to take {other}'s figures on trust.
    wording: "{buying} shall keep records of all royalty-bearing sales and allow {selling}'s accountants to inspect them once a year. If it has underpaid by more than 5%, it shall also pay for the inspection."
    note: We propose a right to inspect the records.
    redline: true
    examples:
      fire: [Beta shall pay a royalty of 5% of net sales.]
      quiet: ["Beta shall pay a royalty of 5%.\nAlpha may audit Beta's records."]
      unsure: ["Beta shall pay a royalty of 5%.\nAlpha may audit Beta's records on ____ days' notice."]

  - id: en-licence-quality
    question: Does a trade mark licensor control quality?
    title: You have no control over the quality of goods under your mark
    shape: required
    roles: [selling]
    when: 'licensed (?:trade ?)?marks?|trade ?mark licen[cs]e'
    look: [quality, approv, guidelines]
    advice: Poor goods harm the brand, and in some countries a licence without quality control can forfeit the mark.
    wording: "{buying} shall use the marks only on goods and services that meet {selling}'s quality standards, and all goodwill from that use belongs to {selling}."
    note: We propose quality control.
    redline: true
    examples:
      fire: [Beta may use the Licensed Marks.]
      quiet: [Goods under the Licensed Marks must meet Alpha's quality standards.]
      unsure: [Goods under the Licensed Marks must meet the quality standards in ________.]
