pack: english
skill: nda
group: Confidentiality agreement
skips: [en-liability-cap, en-remote-loss, en-cap-too-low, en-cap-too-high, en-carve-outs, en-uncapped-exposure,
  en-breach-exit, en-force-majeure, en-confidentiality, en-payment-days, en-best-price, en-minimum-commitment,
  en-no-liability, en-one-way-exit, en-auto-renewal, en-renewal-notice, en-late-interest, en-price-rise, en-open-price-rise,
  en-exit-charge, en-set-off, en-insurance, en-non-solicit, en-model-training, en-one-way-assignment]
words:
  poaches: ['\b(?:solicit|hire|induce|entice|recruit|poach|employ)\b{far}(?:employ|staff|personnel|officer)|offer employment']
  remembered: ['residual|unaided|\bmemor(?:y|ies)|\bminds?\b|remember|recollect|recall|mental impression|retained without']
  lasting-secrets: ['trade secrets?{far}(?:long as|until|perpet|indefinite)|(?:long as|until){far}trade secret']
checks:
  - id: en-nda-marking
    question: Is information protected even if nobody marked it?
    title: Only marked information is protected
    shape: forbidden
    roles: [discloser, mutual]
    topic: explicit-identification
    look: [mark, label, stamp, legend, oral]
    match:
      - '(?:\bmark(?:ed)?\b|labell?ed|stamped|legend){gap}(?:confidential|proprietary)|(?:confidential|proprietary)\W+(?:legend|marking|stamp|label) & only|unless|means|must|shall|will|provided'
      - '(?:identified|designated) in writing as|(?:confirm|summari[sz]|reduc)\w+ (?:\w+ ){0,2}writ & confidential|proprietary'
    doubt: ['(?:designated|identified|indicated) (?:\w+ ){0,3}(?:confidential|proprietary) & means|only|shall be']
    unless:
      - 'block:whether or not|regardless|even if|not (?:so )?(?:marked|labell?ed|identified)|reasonabl[ey] (?:\w+ ){0,4}(?:underst|consider|regard|know|believ|be )|by (?:its|their) nature|confidential nature|failure to|or clearly intended'
      - 'remove|trade ?mark|no longer|(?:any|all|each|such) cop(?:y|ies)|including, but not'
      - 'need not'
    advice: One unmarked email, or a meeting not confirmed in writing, falls outside the agreement.
    wording: Confidential Information includes information that a reasonable person would understand to be confidential, whether or not it is marked and however it is disclosed.
    note: We propose that protection should not depend on marking.
    examples:
      fire: [Confidential Information means information that is marked as confidential when disclosed.]
      quiet: [Information is confidential whether or not it is marked.]
      unsure: [Confidential Information means information identified as confidential.]

  - id: en-nda-purpose
    question: Is use limited to a stated purpose?
    title: Use of the information is not limited
    shape: required
    severity: high
    roles: [discloser, mutual]
    topic: limited-use
    look: [' use']
    match: ['\buse[ds]?\b & solely|only|exclusively|except|other than|purpose|benefit', 'denied:\buse\b']
    advice: The recipient could keep your information secret and still use it to compete with you.
    wording: The receiving party shall use the Confidential Information only for the purpose for which it was disclosed.
    note: We propose to limit use to the agreed purpose.
    redline: true
    examples:
      fire: [Beta shall not disclose Confidential Information.]
      quiet: [Beta shall use the Confidential Information solely for the Purpose.]
      unsure: [Beta shall use the Confidential Information only for ________.]

  - id: en-nda-residuals
    question: May the recipient use what its people remember?
    title: The recipient may use whatever its people remember
    shape: forbidden
    severity: {discloser: high, any: medium}
    roles: [discloser, mutual]
    look: [residual, unaided, memor, ' mind', remember, recollect, recall, retained, mental]
    match:
      - 'yes:{may} & \bus(?:e|ing)\b & {remembered}'
      - '(?:nothing|not){gap}(?:restrict|prevent|prohibit|limit|preclude|liable|breach) & \bus(?:e|ing)\b & {remembered}'
    advice: This is in effect a free licence. It would be very hard to prove that anything was copied and not remembered.
    fallback: Limit it to general skills and know-how, excluding trade secrets, source code and customer data.
    note: We ask that the residuals clause be deleted.
    examples:
      fire: [Beta is free to use any residuals for any purpose.]
      quiet: [No right in residual knowledge is granted.]
      unsure: [Residuals are to be agreed.]

  - id: en-nda-onward
    question: Does the recipient answer for those with whom it shares?
    title: The recipient does not answer for its staff and advisers
    shape: required
    roles: [discloser, mutual]
    when: 'employees|representatives|advis[eo]rs|affiliates'
    look: [responsible, liable, bound, ensure, cause, obligat, procure, agree]
    match:
      - 'employee|representative|advis[eo]r|affiliate|person|agent|associate & responsible|liable|\bbound\b|ensure|\bcause\b|procure|obligated|obliged|subject to|agreed?s? in writing|obligations? (?:of|or agreement|no less|at least)'
    advice: You have no contract with them, so a leak by one of them could leave you without a claim.
    wording: The receiving party shall ensure that each person to whom it discloses Confidential Information complies with this Agreement, and is liable for any failure by them to do so.
    note: We propose that the recipient answer for its representatives.
    redline: true
    examples:
      fire: [Beta may disclose Confidential Information to its employees.]
      quiet: [Beta is responsible for any breach by its employees.]
      unsure: [Beta shall ensure that its employees sign the form at ________.]

  - id: en-nda-compelled-notice
    question: Is the discloser warned of a disclosure that the law compels?
    title: You get no warning of a compelled disclosure
    shape: required
    severity: low
    roles: [discloser, mutual]
    topic: notice-on-compelled-disclosure
    advice: You would lose the chance to object or to seek a protective order.
    wording: If the law compels disclosure, the receiving party shall, where lawful, notify the disclosing party first and disclose only what is required.
    examples:
      fire: [Beta may disclose Confidential Information where the law requires.]
      quiet: ["If required by law to disclose Confidential Information, Beta shall promptly notify Alpha."]
      unsure: ["If required by law to disclose Confidential Information, Beta shall give ____ days' notice."]

  - id: en-nda-return
    question: Must the information be returned or destroyed?
    title: There is no duty to return or destroy the information
    shape: required
    roles: [discloser, mutual]
    look: [return, destroy, deliver, delet, surrender, handed back, hand back, erase]
    match: ['information|material|document|cop(?:y|ies)|records|returned to']
    advice: The recipient could keep your material after the talks end.
    wording: On request, and when this Agreement ends, the receiving party shall promptly return or destroy the Confidential Information and confirm in writing that it has done so.
    note: We propose a duty to return or destroy.
    redline: true
    examples:
      fire: [Beta shall keep the information confidential.]
      quiet: [On request Beta shall return all Confidential Information.]
      unsure: [Beta shall return the Confidential Information within ____ days.]

  - id: en-nda-short-protection
    question: Do trade secrets stay protected after the period ends?
    title: Protection ends on a fixed date, even for trade secrets
    shape: forbidden
    roles: [discloser, mutual]
    look: [year, months]
    match:
      - 'obligation|confiden|secrecy|duties|restrictions|undertakings & surviv|continue|remain|expire|terminate|period of|in (?:force|effect) for|lapse|cease|\bends?\b|fall away & no:contract:{lasting-secrets}'
      - 'this agreement{gap}(?:expire|terminate|in effect) & no:contract:surviv & no:contract:{lasting-secrets}'
    unless: ['solicit|\bhire|compet|securities|long as|indefinite|perpetu']
    advice: Once the period ends the recipient is free to use or publish what you gave it, and a trade secret may lose its legal protection.
    wording: The obligations in this Agreement continue for each trade secret for as long as it remains a trade secret.
    note: We propose that trade secrets remain protected while they are secret.
    examples:
      fire: [The obligations in this Agreement expire two years after its date.]
      quiet: ["The obligations continue for two years and, for trade secrets, for as long as they remain secret."]
      unsure: [The period is ____ years.]

  - id: en-nda-no-licence
    question: Is it clear that no right in the information passes?
    title: Ownership of the information is not reserved
    shape: required
    severity: low
    roles: [discloser, mutual]
    topic: no-licensing
    advice: Say so, to rule out an implied licence.
    wording: The Confidential Information remains the property of the disclosing party, and no licence under it is granted.
    examples:
      fire: [Beta shall keep the information confidential.]
      quiet: [No licence in the Confidential Information is granted.]
      unsure: [The Confidential Information remains the property of ________.]

  - id: en-nda-injunction
    question: Can the discloser stop a breach by injunction?
    title: Injunctive relief is not mentioned
    shape: required
    severity: low
    roles: [discloser, mutual]
    look: [injuncti, equitable, specific performance]
    advice: Damages rarely make up for a lost secret.
    wording: Damages may not be an adequate remedy for breach, and the disclosing party may seek an injunction.
    examples:
      fire: [Beta shall keep the information confidential.]
      quiet: [Alpha may seek an injunction.]
      unsure: [Alpha may seek an injunction in ________.]

  - id: en-nda-exceptions
    question: Are the four usual exceptions there?
    title: Usual exceptions to confidentiality are absent
    shape: required
    severity: {recipient: high, any: medium}
    roles: [recipient, mutual]
    topic: permissible-acquirement-of-similar-information
    look: [public, already, prior to, previously, before, possess, independent, third p, generally, source, another,
      non-confidential, rightfully]
    elements:
      public information: 'public(?:ly)? (?:domain|known|available|knowledge|disclosed)|(?:to|by) the (?:general )?public|generally (?:known|available)|(?:is|was|becomes?|known|available) public'
      what you already knew: 'already|prior to|previously|before|at the time|was (?:\w+ly )?(?:known|in) & know|knew|possess|available'
      what you get from others: 'third.p|source|another|someone else|rightfully|person (?:other|who|not)|non-?.confidential basis & receiv|obtain|acquir|available|disclosed|furnished|known|possess|provided|comes'
      what you develop independently: 'independent|developed{gap}without'
    advice: 'You could be liable for using {missing}.'
    wording: Confidential Information does not include information that is or becomes public without breach of this Agreement, was already known to the receiving party, is lawfully received from a third party, or is developed independently.
    note: We propose the customary exceptions.
    redline: true
    examples:
      fire: [Confidential Information excludes information that is public.]
      quiet: ["This does not apply to information that is public, was already known to Alpha, is received from a third party or is independently developed."]
      unsure: ["This does not apply to information that is public, already known, received from a third party, independently developed or ________."]

  - id: en-nda-compelled
    question: May the recipient disclose when the law requires it?
    title: Disclosure required by law is not permitted
    shape: required
    roles: [recipient, mutual]
    look: [require, compel, subpoena, order, obliged, obligated, court, regulator]
    match: ['\blaws?\b|court|regulat|legal|government|judicial|subpoena & disclos|communicat|produc']
    advice: You could have to choose between disobeying a court or regulator and breaching this agreement.
    wording: The receiving party may disclose Confidential Information to the extent required by law or by a court or regulator, after giving notice where that is lawful.
    note: We propose the customary exception for compelled disclosure.
    redline: true
    examples:
      fire: [Alpha shall keep the information confidential.]
      quiet: [Alpha may disclose information where required by law.]
      unsure: [Alpha may disclose information where required by the law of ________.]

  - id: en-nda-advisers
    question: May the recipient share with its advisers?
    title: You may not share the information with your advisers
    shape: required
    roles: [recipient, mutual]
    topic: sharing-with-third-parties
    advice: Showing the information to your lawyers or accountants would be a breach.
    wording: The receiving party may disclose Confidential Information to its employees and professional advisers who need to know it and are bound to keep it confidential.
    note: We propose to allow disclosure to staff and advisers who need to know.
    redline: true
    examples:
      fire: [Alpha shall not disclose Confidential Information to any third party.]
      quiet: [Alpha may disclose Confidential Information to advisers who need to know it.]
      unsure: [Alpha may disclose Confidential Information to its advisers ________.]

  - id: en-nda-backups
    question: May the recipient keep backups and legal records?
    title: You may keep no copy, even in backups
    shape: required
    severity: low
    roles: [recipient, mutual]
    when: 'return|destroy'
    topic: permissible-post-agreement-possession
    advice: Few businesses can purge their backups, so you would be in breach by default.
    wording: The receiving party may keep copies required by law or held in routine backups, which remain subject to this Agreement.
    examples:
      fire: [Alpha shall destroy all Confidential Information.]
      quiet: [Alpha shall destroy the Confidential Information but may retain one copy.]
      unsure: [Alpha shall destroy the Confidential Information but may retain ____ copies.]

  - id: en-nda-end
    question: Do the recipient's obligations come to an end?
    title: Your obligations have no end date
    shape: required
    roles: [recipient]
    look: [year, months, anniversary, term of confidentiality]
    match: ['obligation|confiden|agreement|\bnda\b']
    unless: ['solicit|\bhire']
    advice: You would have to police this information for ever, long after it has lost its value.
    wording: The obligations in this Agreement end three years after the last disclosure, except for trade secrets.
    fallback: Five years.
    note: We propose a time limit.
    examples:
      fire: [Alpha shall keep the information confidential in perpetuity.]
      quiet: [This Agreement ends after three years.]
      unsure: [This Agreement ends after ____ years.]

  - id: en-nda-assignment
    question: Does the recipient keep its own work?
    title: The agreement takes your intellectual property
    shape: forbidden
    severity: high
    roles: [recipient]
    look: [invention, improvement, ideas, derivative]
    match: ['client:\bassigns?\b', 'develop|conceive|\bma[dk]e|create|derive & {theirs} & {client}']
    unless: ['feedback']
    advice: This goes beyond confidentiality. Work of your own that touches the same subject could become {other}'s.
    wording: Nothing in this Agreement transfers any intellectual property.
    fallback: "{other} owns only copies and extracts of its own information."
    note: We ask that this assignment be deleted.
    examples:
      fire: [Any invention that Alpha develops from the Confidential Information belongs to Beta.]
      quiet: [Confidential Information includes inventions and ideas.]
      unsure: [Ownership of inventions is to be agreed.]

  - id: en-nda-non-solicit
    question: Does the NDA also restrict the client's hiring?
    title: The agreement also restricts your hiring
    shape: forbidden
    severity: low
    roles: [recipient, mutual]
    topic: no-solicitation
    look: [solicit, hire, induce, entice, employ, recruit, poach]
    match: ['client:denied:{poaches}', 'both:denied:{poaches}']
    unless: ['block:advertis|general (?:\w+ )?solicit']
    advice: This goes beyond confidentiality, and an ordinary job advertisement could breach it.
    wording: This restriction lasts 12 months, covers only people met in the discussions, and does not apply to responses to general advertisements.
    note: We propose the customary limits on this restriction.
    examples:
      fire: [Alpha shall not solicit any employee of Beta while it holds Confidential Information.]
      quiet: ["While it holds Confidential Information, Alpha shall not solicit Beta's employees except by general advertisement."]
      unsure: [The bidder shall not solicit any employee while it holds Confidential Information.]
