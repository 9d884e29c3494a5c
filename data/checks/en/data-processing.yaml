pack: english
skill: data-processing
group: Data processing
skips: [en-liability-cap, en-remote-loss, en-breach-exit, en-force-majeure, en-confidentiality, en-governing-law, en-forum,
  en-accepted-law, en-payment-days, en-best-price, en-minimum-commitment, en-audit, en-carve-outs]
checks:
  - id: en-dpa-instructions
    question: Does the processor act only on instructions?
    title: Processing is not limited to your instructions
    shape: required
    severity: high
    roles: [buying]
    look: [instruct]
    match: ['process']
    advice: The processor could use the data for its own ends, and you would answer for it as controller.
    wording: "{selling} shall process personal data only on {buying}'s documented instructions, unless the law requires otherwise."
    note: We propose to limit processing to documented instructions.
    redline: true
    examples:
      fire: [Beta may process personal data.]
      quiet: [Beta shall process personal data only on Alpha's instructions.]
      unsure: [Beta shall process personal data on the instructions in ________.]

  - id: en-dpa-duties
    question: Are security, staff confidentiality, assistance, deletion and audit all covered?
    title: Customary processor duties are absent
    shape: required
    roles: [buying]
    look: [secur, confiden, assist, cooperat, delet, return, audit, inspect, help]
    elements:
      security measures: 'measures|safeguards|security polic|to secure'
      staff confidentiality: 'confiden & personnel|staff|employee|persons|authori[sz]ed to'
      help with requests from individuals: 'assist|cooperat & block:data subject|individual|request'
      deletion or return at the end: 'delet|return & data'
      audit: 'audit|inspect'
    match: ['{must}|{may}|confidentiality']
    advice: Data protection laws commonly require a controller to put these in the contract. Check whether the main agreement supplies them.
    wording: "{selling} shall keep personal data secure, bind its personnel to confidentiality, help {buying} to answer individuals' requests, delete or return the data when the services end, and allow audits of its compliance."
    note: 'Please add terms on: {missing}.'
    examples:
      fire: [Beta shall apply security measures.]
      quiet: ["Beta shall apply security measures, bind its staff to confidentiality, assist with data subject requests, delete the data at the end and allow audits."]
      unsure: ["Beta shall apply security measures, bind its staff to confidentiality, assist with data subject requests, delete the data in ____ days and allow audits."]

  - id: en-dpa-breach-notice
    question: Must the processor report a data breach?
    title: You need not be told of a data breach
    shape: required
    severity: high
    roles: [buying]
    look: &breach [incident, data breach, security breach, breach of security, unauthorised, unauthorized, compromise]
    match: ['{notifies}']
    advice: You cannot meet your own reporting deadlines if you are not told.
    wording: "{selling} shall notify {buying} of a personal data breach without undue delay, and within 48 hours after becoming aware of it."
    note: We propose a duty to report breaches.
    redline: true
    examples:
      fire: [Beta shall keep the data secure.]
      quiet: [Beta shall notify Alpha of a personal data breach without undue delay.]
      unsure: [Beta shall notify Alpha of a data breach within ____ hours.]

  - id: en-dpa-slow-notice
    question: Is a breach reported in time for the client's own deadlines?
    title: A data breach may go unreported for {value}
    shape: limit
    roles: [buying]
    look: *breach
    match: ['{notifies} & hour|day|week']
    limit: {measure: hours, near: 'within|later than', max: 48}
    advice: Your own deadline to a regulator may be 72 hours or less, and you need time to investigate.
    wording: "{selling} shall give notice of a personal data breach within {limit} after becoming aware of it."
    fallback: A first notice within {limit}, with the details to follow.
    note: We ask for earlier notice.
    examples:
      fire: [Beta shall notify Alpha of a data breach within five days.]
      quiet: [Beta shall notify Alpha of a data breach within 24 hours.]
      unsure: [Beta shall notify Alpha of a data breach within ____ hours.]

  - id: en-dpa-fast-notice
    question: Can the client meet the deadline for reporting a breach?
    title: You must report a breach within {value}
    shape: limit
    roles: [selling]
    look: *breach
    match: ['{notifies} & hour|day|week']
    limit: {measure: hours, near: 'within|later than', min: 48}
    advice: That leaves little time to learn whether there has been a breach at all.
    wording: "{selling} shall give notice of a personal data breach without undue delay, and within 72 hours after confirming it."
    fallback: "{limit} after becoming aware of it."
    note: We ask for a workable period.
    examples:
      fire: [Alpha shall notify Beta of a security incident within 12 hours.]
      quiet: [Alpha shall notify Beta of a security incident within 72 hours.]
      unsure: [Alpha shall notify Beta of a security incident within ____ hours.]

  - id: en-dpa-subprocessors
    question: Does the client control sub-processors, and does the processor answer for them?
    title: Sub-processors are not properly controlled
    shape: required
    roles: [buying]
    look: [subprocessor, sub-processor, subcontract, another processor]
    elements:
      your consent or right to object: 'consent|authori[sz]ation|approv|object'
      the processor's liability for them: 'liable|responsible'
    advice: Your data could pass to firms that you have not vetted and cannot sue.
    wording: "{selling} shall give 30 days' notice of any new sub-processor, to which {buying} may object, shall bind it to equivalent terms, and is liable for its acts and omissions."
    note: We propose the customary controls on sub-processors.
    examples:
      fire: [Beta may appoint sub-processors.]
      quiet: [Beta may appoint sub-processors with Alpha's consent and is liable for them.]
      unsure: [Beta may appoint the approved sub-processors ________ and is liable for them.]

  - id: en-dpa-transfers
    question: Are transfers abroad controlled?
    title: Transfers abroad are not controlled
    shape: required
    roles: [buying]
    look: [transfer]
    match: ['contractual clauses|\bsccs?\b|adequa|safeguards|consent|security assessment|standard contract']
    advice: An export of personal data without a lawful mechanism is your breach as well as the processor's.
    wording: "{selling} shall not transfer personal data to another country without {buying}'s consent and a transfer mechanism that the applicable law recognises."
    note: We propose a control on international transfers.
    redline: true
    examples:
      fire: [Beta may transfer personal data to any country.]
      quiet: [Transfers are subject to the standard contractual clauses.]
      unsure: [Transfers are subject to the safeguards in ________.]

  - id: en-dpa-audit-limits
    question: Are audits of the client limited?
    title: Audits are not limited
    shape: required
    roles: [selling]
    when: 'audit'
    look: [audit]
    match: ['clause:once|notice|business hours|annual|report']
    advice: Any customer could inspect your systems as often as it likes, at your cost.
    wording: Audits take place at most once a year, on 30 days' notice, in business hours and at {buying}'s cost, and only where {selling}'s current independent report does not answer the question.
    note: We propose the customary limits on audits.
    redline: true
    examples:
      fire: [Beta may audit Alpha at any time.]
      quiet: [Beta may audit Alpha once a year.]
      unsure: [Beta may audit Alpha on ____ days' notice.]

  - id: en-dpa-liability
    question: Does the main agreement's cap cover data protection claims?
    title: Liability under these terms is not tied to a cap
    shape: required
    roles: [selling]
    look: [liab]
    match: ['{cap}', 'subject to{gap}(?:limit|exclusion|cap)']
    advice: Data claims are the likeliest large claims against you. Check that the main agreement's cap reaches them.
    wording: Each party's liability under these data processing terms is subject to the limits and exclusions in the main agreement.
    fallback: A separate cap of three times the annual fees.
    note: We propose that the agreed limits of liability apply.
    examples:
      fire: [Alpha is liable for all losses.]
      quiet: [Liability is subject to the limitations in the Agreement.]
      unsure: [Alpha's liability shall not exceed ________.]
