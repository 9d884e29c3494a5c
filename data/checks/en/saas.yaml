pack: english
skill: saas
group: Cloud service
words:
  cuts-off: ['\b(?:suspend|disabl|deactivat|block|throttl|restrict|freez|lock|paus|revok|withhold|interrupt|den(?:y|ied))(?:e|ed)?\b|(?:cut|switch|turn) off|shut (?:off|down)']
  beyond-service: ['perpetu|irrevocabl|for any (?:\w+ )?purpose|for (?:its|their) (?:own|marketing|advertising) (?:\w+ )?purposes|\bsell\b|moneti[sz]e|commerciali[sz]e']
  drops: ['\b(?:discontinued?|removed?|withdrawn?|retired?|deprecated?|sunset|eliminated?|reduced?|downgraded?|changed?|alter(?:ed)?|modif(?:y|ied)|stop (?:offering|providing|supporting))\b']
  faultless: ['(?:error|bug|defect).free|uninterrupted|100% (?:uptime|availab|of the time)|without (?:any )?(?:interruption|error|downtime)|available at all times|(?:no|free (?:of|from)(?: all| any)?) (?:errors|bugs)']
  incident: ['\bincidents?\b|(?:data|security) breach|breach of security|unauthori[sz]ed (?:access|disclosure|use|acquisition)']
checks:
  - id: en-ip-indemnity
    question: Does the supplier defend claims that its product infringes?
    title: There is no indemnity for infringement claims
    shape: computed
    compute: english.positions.wanted
    roles: [buying]
    portable: true
    when: 'the software|deliverable|licensed|grants{gap}licen[cs]e|subscription|platform'
    look: [indemnif, defend, harmless]
    headings: [indemn]
    match: ['other:{indemnifies}|\bdefend\b & clause:infring|intellectual property|\biprs?\b|covered claims', 'both:{indemnifies}|\bdefend\b & clause:infring|intellectual property']
    advice: If what {other} supplies infringes a patent or copyright, you can be sued for using it, at your own cost.
    wording: "{selling} shall defend and indemnify {buying} against any third-party claim that what {selling} supplies under this Agreement infringes intellectual property rights."
    fallback: Except claims caused by your own changes or combinations.
    note: We propose the customary indemnity for infringement claims.
    redline: true
    examples:
      fire: [Alpha shall indemnify Beta against claims that its use of the software infringes.]
      quiet: [Beta shall defend Alpha against any claim that the software infringes a patent.]
      unsure: [The indemnitor shall defend any claim that the software infringes.]

  - id: en-data-exit
    question: Can the client get its data back at the end?
    title: You have no right to get your data back
    shape: computed
    compute: english.positions.wanted
    roles: [buying]
    portable: true
    when: '(?:customer|client|your|buyer|subscriber) (?:data|content)'
    look: [export, retriev, download, return, a copy, transition, format, migrat, extract, available to, terminat]
    headings: [data, terminat]
    match:
      - 'yes:export|retriev|download|return|provide{gap}a copy|transition|migrat|extract & \bdata\b|content'
      - 'format|available to (?:the )?{client}|(?:give|provide|deliver to|send) (?:the )?{client} & \bdata\b|content & context:terminat|expir|\bends\b'
    unless: ['export (?:control|law)|re-export']
    advice: When the contract ends you could lose your data, or have to pay whatever is asked for it.
    wording: For 60 days after this Agreement ends, {selling} shall let {buying} export its data in a commonly used format at no charge. It shall then delete the data and confirm that it has done so.
    fallback: Thirty days, with any further help at agreed rates.
    note: We propose a period for exporting data.
    redline: true
    examples:
      fire: [On termination Beta will delete Customer Data.]
      quiet: [Alpha may export Customer Data for 30 days after termination.]
      unsure: [Alpha may export Customer Data for ____ days after termination.]

  - id: en-data-ownership
    question: Does the client keep its data?
    title: Your ownership of your data is not stated
    shape: required
    roles: [buying]
    look: [' own', retain, propert, belong, title]
    headings: [data]
    match: ['\bdata\b|content & client:\bowns?\b|\bretains?\b',
      '\bdata\b|content & (?:property of|owned by|belongs? to|(?:remains?|vests?) (?:with|in)) (?:the )?{client}|{client}[''’]?s? (?:\w+ ){0,3}property|remains? yours']
    advice: Without this, {other}'s rights over what you upload are open to argument.
    wording: "{buying} owns all data that it submits to the service. {selling} may use that data only to provide the service to {buying}."
    note: We propose to confirm who owns the data.
    redline: true
    examples:
      fire: [Beta owns the service and all data in it.]
      quiet: [Alpha retains all rights in Customer Data.]
      unsure: [Alpha owns the data listed in ________.]

  - id: en-data-licence
    question: Is the supplier's use of the data limited to the service?
    title: "{other} takes broad rights over your data"
    shape: forbidden
    roles: [buying]
    portable: true
    look: [perpetu, irrevocabl, purpose, ' sell', monetis, monetiz, commerciali, exploit, property, ' own', belong, vest, marketing, advertis]
    match:
      - '{their-data} & yes:{beyond-service} & {client}(?: \w+)? (?:grants?|gives?|licen[cs]es)|{them} {may}|{them} is free'
      - '(?:{their-data})(?:(?!and that).){0,80}?(?:{theirs})|{them} (?:shall |will )?owns? (?:all )?(?:right, title,? and interest in (?:and to )?)?(?:{their-data}) & no:except|exclud|other than|{client} (?:owns|retains)|property of {us}'
    unless: ['feedback|suggestion|aggregat|anonym|de-identif']
    advice: These rights outlast the contract or go beyond serving you, and may put you in breach of duties to your own customers.
    wording: "{selling} may use {buying}'s data only during the term and only to provide the service to {buying}."
    fallback: Use of aggregated, de-identified statistics to improve the service.
    note: We propose to limit use of the data to providing the service.
    examples:
      fire: ["Alpha grants Beta a perpetual, irrevocable licence to use Customer Data."]
      quiet: [Beta shall not sell Customer Data.]
      unsure: [Any perpetual rights are to be agreed.]

  - id: en-security
    question: Must the supplier keep the data secure?
    title: There is no duty to keep your data secure
    shape: required
    roles: [buying]
    look: [secur, safeguard, measures]
    headings: [data, security]
    match: ['safeguards|security (?:\w+ )?(?:measures|polic|program|standard|controls|practices)|(?:technical|organi[sz]ational) measures|to secure|keep{gap}secure & {must}|maintains|implemented|we use']
    unless: ['client:\b(?:shall|will|must|is responsible|are responsible)\b & no:{other} (?:shall|will|must)']
    advice: A data breach would not clearly be a breach of contract.
    wording: "{selling} shall protect {buying}'s data with technical and organisational measures that meet good industry practice."
    note: We propose a security commitment.
    redline: true
    examples:
      fire: [Alpha shall keep its passwords secure.]
      quiet: [Beta shall maintain appropriate security measures.]
      unsure: [Beta shall maintain the security measures in ________.]

  - id: en-incident-notice
    question: Must the supplier report a security incident?
    title: You need not be told of a security incident
    shape: required
    roles: [buying]
    look: [incident, data breach, security breach, breach of security, unauthori]
    headings: [data, security]
    match: ['yes:\b(?:notif(?:y|ied|ication)|give{gap}notice|inform(?:ed)?|report|told|tell|alert)\b & {incident} & no:\bliable']
    unless: ['client:\b(?:notify|inform|report|tell|alert)\b']
    advice: You may have your own deadline, as short as 72 hours, for telling regulators and customers. Check whether a separate data processing agreement covers this.
    wording: "{selling} shall notify {buying} of any unauthorised access to or loss of {buying}'s data without undue delay, and within 48 hours after becoming aware of it."
    fallback: Seventy-two hours.
    note: We propose a duty to report security incidents.
    redline: true
    examples:
      fire: [Alpha shall notify Beta of any unauthorised use of its account.]
      quiet: [Beta shall notify Alpha of any security incident within 48 hours.]
      unsure: [Beta shall notify Alpha of any security incident within ____ hours.]

  - id: en-service-levels
    question: Is availability promised?
    title: No level of availability is promised
    shape: required
    roles: [buying]
    topic: service-levels
    advice: You would pay in full however often the service is down.
    wording: The service shall be available at least 99.9% of each month. {buying} is entitled to service credits for any shortfall, and may terminate with a refund if it occurs in three months out of twelve.
    fallback: 99.5%, excluding maintenance notified in advance.
    note: We ask for a service level.
    examples:
      fire: [Beta shall provide the service.]
      quiet: [Beta shall make the service available 99.9% of each month.]
      unsure: [Beta shall meet the service levels in ________.]

  - id: en-suspension
    question: Is the client warned before the service is suspended?
    title: The service can be suspended without notice
    shape: forbidden
    roles: [buying]
    look: [suspend, suspension, disable, deactivate, block, throttl, cut off, shut, freeze, lock, restrict, pause, revoke, withhold, interrupt, deny, switch off, turn off]
    match:
      - 'other:{cuts-off} & access|service|account|use|platform|log-?in|credentials & {unwarned}|discretion|any reason|(?:sees|thinks) fit'
      - 'other:{cuts-off} & access|service|account|platform & immediately|at any time & no:notice|warning'
      - 'yes:(?:may|can) be {cuts-off} & access|service|account & {unwarned}|discretion|any reason & no:by {us}'
    advice: Your access could stop with no warning, while the fees keep running.
    wording: "{selling} may suspend the service only after ten days' written notice, except so far as needed to stop an immediate security threat, and shall restore it as soon as the cause is removed."
    fallback: Five days' notice for non-payment.
    note: We ask for notice before any suspension.
    examples:
      fire: [Beta may suspend the service with or without notice.]
      quiet: [Beta may suspend the service on 15 days' notice.]
      unsure: [The operator may suspend the service without notice.]

  - id: en-feature-removal
    question: Is the service protected from being cut back?
    title: "{other} can remove features that you rely on"
    shape: forbidden
    roles: [buying]
    look: [discontinu, remove, withdraw, retire, modif, deprecat, sunset, eliminat, stop, reduce, downgrad, change, alter]
    match:
      - 'other:{may}{gap}{drops}{gap}(?:feature|functionalit|module|the service|the platform) & {freely}|{unwarned}|without liability'
      - 'yes:(?:feature|functionalit|module|part of the service){gap}(?:may|can) be (?:\w+,? (?:or )?){0,2}{drops} & {by-them}|{freely}|{unwarned}'
    unless: ['block:material(?:ly)? (?:\w+ ){0,2}(?:reduc|decreas|degrad)|refund|beta (?:product|feature|service)|infring']
    advice: You would go on paying the same fees for less, with no right to leave.
    wording: "{selling} may update the service, but shall not materially reduce its functionality during the term."
    fallback: Ninety days' notice, with your right to terminate and be refunded.
    note: We ask that the service not be materially reduced.
    redline: true
    examples:
      fire: [Beta may withdraw any feature at any time.]
      quiet: [Beta may modify the service at any time if that does not materially reduce it.]
      unsure: [The operator may remove any feature at any time.]

  - id: en-renewal-length
    question: Is each automatic renewal for a year or less?
    title: Each renewal commits you for {value}
    shape: computed
    compute: english.positions.refigured
    roles: [buying]
    portable: true
    topic: renewal-term
    look: [renew, extend, ' roll', evergreen, continue]
    match: ['yes:{renews} & successive|additional|further|consecutive|renewal (?:term|period)s? of|another']
    limit: {measure: months, near: 'successive|additional|further|consecutive|renewal (?:term|period)s? of|another', max: 12}
    unless: ['option|elect|{by-agreement} & no:automatic']
    advice: One missed notice would tie you in for that long.
    wording: Each renewal is for {limit}.
    note: We ask for shorter renewal terms.
    examples:
      fire: [This Agreement renews automatically for successive terms of three years.]
      quiet: ["After an initial 36 months, this Agreement renews automatically for successive one-year terms."]
      unsure: [This Agreement renews automatically for successive terms of ____ years.]

  - id: en-refund
    question: Are prepaid fees refunded if the supplier is at fault?
    title: Prepaid fees are not refunded if you terminate for breach
    shape: required
    roles: [buying]
    portable: true
    when: '(?:{price}|payments|amounts){gap}non-?refundable|annually in advance'
    look: [refund]
    headings: [terminat]
    match: ['yes:(?<!non-)(?<!non)refund & terminat & block:breach|for cause|default|unearned & no:block:force majeure|infring|covered claim|warranty']
    advice: You could end the contract for {other}'s breach and still lose what you paid for the rest of the term.
    wording: If {buying} terminates for {selling}'s breach, {selling} shall refund the fees paid for the period after termination.
    note: We propose a refund of unused fees on termination for breach.
    redline: true
    examples:
      fire: [All fees are non-refundable.]
      quiet: ["Fees are non-refundable.\nIf Alpha terminates for breach, Beta shall refund prepaid fees."]
      unsure: ["Fees are non-refundable.\nIf Alpha terminates for breach, Beta shall refund ____% of the fees."]

  - id: en-disclaimer
    question: Are implied warranties excluded?
    title: Implied warranties are not excluded
    shape: required
    roles: [selling]
    portable: true
    when: 'the software|subscription|platform|cloud'
    look: [disclaim, implied, as is, as-is, merchantab]
    match: ['warrant|conditions & disclaims?\b|disclaimed|exclud|\bno\b|\bnot\b|without|in lieu|as.is']
    unless: ['survive']
    advice: The law may imply promises, such as fitness for {other}'s purpose, that you never meant to give.
    wording: Except as stated in this Agreement, and so far as the law allows, {selling} gives no warranty, express or implied, including as to merchantability or fitness for a particular purpose.
    note: We propose the customary disclaimer.
    redline: true
    examples:
      fire: [Alpha shall provide the software.]
      quiet: [Alpha disclaims all implied warranties in the software.]
      unsure: [Alpha disclaims all warranties in the software except ________.]

  - id: en-absolute-promise
    question: Does the client promise a faultless service?
    title: You promise a service without faults
    shape: forbidden
    roles: [selling]
    portable: true
    look: [error, bug, defect, interrupt, downtime, 100%, at all times]
    match:
      - 'client:\b(?:warrants|guarantees|ensures?|represents)\b(?! no\b).{0,100}?(?:service|software|platform){gap}{faultless}'
      - 'yes:(?:service|software|platform|system)s? (?:shall|will|must) (?:be|operate|run|perform|function){gap}{faultless} & no:warrant|guarantee'
    unless:
      - 'disclaim|no (?:\w+ ){0,2}warrant|not (?:\w+ or )?(?:warrant|guarantee|represent)|reasonable (?:efforts|endeavours)|material'
    advice: No service meets this, so you would be in breach from the first outage.
    wording: "{selling} warrants that the service will perform materially in accordance with its documentation."
    note: We propose a warranty of material conformity.
    examples:
      fire: [Alpha warrants that the service will be uninterrupted and error-free.]
      quiet: [Alpha does not warrant that the service will be error-free.]
      unsure: [The operator warrants that the service will be error-free.]
