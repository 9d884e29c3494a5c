pack: english
skill: services
group: Services
borrows: [saas]
checks:
  - id: en-service-standard
    question: Is there a standard that the services must meet?
    title: No standard is set for the services
    shape: required
    roles: [buying]
    portable: true
    look: [competent manner, timely, qualified, workmanlike, skill, professional manner, industry practice, industry standard, diligen, conform, reasonable care, service level]
    match: ['service|work|perform|deliverable|obligations']
    advice: You would have little to point to if the work is poor.
    wording: "{selling} shall perform the services with reasonable skill and care and in accordance with their specification, and shall promptly re-perform at its own cost any that fall short."
    note: We propose a customary warranty of the services.
    redline: true
    examples:
      fire: [Beta shall provide the services.]
      quiet: [Beta shall perform the services with reasonable skill and care.]
      unsure: [The services shall conform to ________.]

  - id: en-deliverables
    question: Does the client get the rights in the work that it pays for?
    title: You are not given the rights in the work
    shape: computed
    compute: english.positions.wanted
    roles: [buying]
    portable: true
    when: 'deliverable|work product'
    look: [deliverable, work product, for hire, new ipr]
    match:
      - 'other:\bassigns?\b|\bgrants?\b'
      - 'for.hire'
      - '(?:property of|owned by|vests? in|belongs? to|assign(?:s|ed)? to) {us}|{client}[''’]s (?:\w+ ){0,3}property'
      - 'client:\bowns?\b'
    advice: Paying for work does not transfer its copyright. {other} could reuse it, or stop you changing it.
    wording: "{selling} hereby assigns to {buying} all intellectual property rights in the deliverables, and grants it a perpetual licence to use any of {selling}'s existing material as part of them."
    fallback: A perpetual, irrevocable licence to use and modify the deliverables.
    note: We propose that the deliverables belong to {buying}.
    examples:
      fire: [Beta retains all rights in the deliverables.]
      quiet: [Beta hereby assigns to Alpha all rights in the deliverables.]
      unsure: [Beta assigns the deliverables listed in ________.]

  - id: en-background-ip
    question: Does the client keep what it owned before?
    title: You assign intellectual property with no exception for your own tools
    shape: computed
    compute: english.positions.resisted
    severity: high
    roles: [selling]
    portable: true
    topic: ip-ownership-assignment
    look: [assign, transfer, vest, belong, property, for hire, for-hire, own]
    match:
      - 'client:\b(?:assigns?|transfers)\b & {ip} & all (?:\w+ ){0,2}(?:right|intellectual|{ip}) & no:contract:{existing-ip}'
      - 'for.hire|{theirs} & {ip} & creat|develop|conceive|produce|made|prepared|deliverable|work product & no:contract:{existing-ip}'
      - 'yes:{theirs}|\bassigns\b|\btransfers\b & (?:including|together with|as well as|and all) (?:\S+ ){0,3}(?:{existing-ip}) & {client} & no:licen[cs]e|retain|keeps'
    advice: Methods, code and templates that you bring to the work could become {other}'s, and you could not use them for anyone else.
    wording: "{client} keeps all rights in material that it owned before this Agreement or develops outside it. Rights in the deliverables pass only on payment in full."
    fallback: A perpetual licence for {other} to use your existing material within the deliverables.
    note: We propose to except existing material from the assignment.
    examples:
      fire: ["Alpha hereby assigns to Beta all right, title and interest in all inventions and work product."]
      quiet: ["Alpha hereby assigns to Beta all right, title and interest in the work product, except Pre-Existing Materials."]
      unsure: ["The author hereby assigns all right, title and interest in the work product."]

  - id: en-acceptance
    question: Is there a time limit for accepting the work?
    title: "{other} can delay acceptance without limit"
    shape: forbidden
    roles: [selling]
    portable: true
    look: [accept, satisf, reject, sign-off, sign off, signs off]
    match:
      - '(?:pay|invoice|fee|charges){gap}(?:upon|after|subject to|following|until|conditional on|only when) (?:\S+ ){0,6}(?:acceptance|sign.?off|accepts|signs off)'
      - '{other}[''’]s (?:\w+ )?satisfaction|(?:satisfactory|acceptable) to {them}|{them}{gap}is satisfied & deliverable|\bwork\b|services|invoice & no:reasonabl|settlement|format|form and'
      - 'other:\b(?:reject|accept)\b & deliverable|\bwork\b|services & {freely}|sole judge?ment'
    unless: ['contract:deemed{gap}(?:accept|approv)', 'clause:(?:accept|reject){gap}within']
    advice: Payment that depends on acceptance may never fall due.
    wording: A deliverable is accepted when {buying} uses it, or ten business days after delivery unless {buying} has by then given written details of a failure to meet the specification.
    note: We propose a period for acceptance.
    examples:
      fire: [The fee is payable upon acceptance.]
      quiet: ["The fee is payable upon acceptance.\nWork not rejected in ten days is deemed accepted."]
      unsure: [The acceptance criteria are to be agreed.]

  - id: en-subcontracting
    question: Does the supplier answer for its subcontractors?
    title: Work may be subcontracted without responsibility for it
    shape: forbidden
    severity: low
    roles: [buying]
    portable: true
    look: [subcontract, sub-contract, delegat, outsourc, freelance, third parties]
    match:
      - 'other:\b(?:sub-?contract|delegate|outsource)\b|(?:use|engage|appoint) (?:sub-?contractors|freelancers|third parties to (?:perform|provide|carry)) & {may} & no:clause:yes:{liable} & no:clause:{consented}'
      - 'yes:may be (?:sub-?contracted|delegated|outsourced) & no:by {us} & no:clause:yes:{liable} & no:clause:{consented}'
      - 'other:denied:{liable}{gap}sub-?contractors'
    advice: You chose {other}, but someone else could do the work.
    wording: "{selling} may subcontract only with {buying}'s consent, and is responsible for its subcontractors as for itself."
    note: We propose that {selling} answer for its subcontractors.
    examples:
      fire: [Beta may subcontract any of the services.]
      quiet: [Beta may subcontract the services but remains responsible for them.]
      unsure: [The firm may subcontract the services.]

  - id: en-scope
    question: Do the scope, timetable and fees match what the client expects?
    examples:
      unsure: [The services are described in Schedule 1.]
words:
  existing-ip: ['pre-?existing|existing (?:ip|material|intellectual)|background (?:ip|intellectual|tech|material|right)|prior (?:inventions|works)|(?:owned|developed|created|existed) (?:\w+ ){0,3}(?:prior to|before)']
