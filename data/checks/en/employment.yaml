pack: english
skill: employment
group: Employment
skips: [en-liability-cap, en-remote-loss, en-cap-too-low, en-cap-too-high, en-carve-outs, en-uncapped-exposure,
  en-breach-exit, en-force-majeure, en-confidentiality, en-payment-days, en-best-price, en-minimum-commitment,
  en-auto-renewal, en-renewal-notice, en-late-interest, en-price-rise, en-open-price-rise, en-exit-charge, en-set-off,
  en-insurance, en-audit, en-non-compete, en-exclusivity, en-change-of-control, en-one-way-assignment, en-model-training,
  en-forum, en-accepted-law, en-one-way-exit, en-no-cure]
words:
  job-terms: ['salary|\bpay\b|compensation|remuneration|position|post\b|duties|hours|place of work|workplace|location|employment terms']
checks:
  - id: en-job-terms
    question: Are the role, pay, start date and place of work stated?
    title: Basic terms of the job are absent
    shape: required
    severity: low
    when: 'salary|wage|employs|position|remuneration'
    look: [position, role, works as, employed as, title, duties, salary, wage, remuneration, compensation, start, commenc, effective date, begin, locat, place of work, based, office]
    elements:
      the role: 'position|title|duties|role|(?:works|employed) as'
      pay: 'salary|wage|remuneration|compensation'
      the start date: 'start|commenc|effective date|begin'
      the place of work: 'locat|place of work|based|office'
    advice: Many employment laws require these to be given in writing.
    note: 'Please state: {missing}.'
    examples:
      fire: [Beta's position is engineer.]
      quiet: ["Beta starts on 1 March in the position of engineer, based in Leeds, at a salary of £50,000."]
      unsure: ["Beta starts on ________ in the position of engineer, based in Leeds, at a salary of £50,000."]

  - id: en-job-restraint
    question: Is any bar on competing after the job short enough to stand?
    title: The bar on competing lasts {value}
    shape: limit
    portable: true
    look: [compet, rival, similar business]
    match: ['{rival} & {after-employment} & months|years?\b']
    limit: {measure: months, near: '{after-employment}', max: 12}
    advice:
      selling: It could keep you out of your own field for that long. Some places do not enforce such terms, but you would have to fight to find out.
      any: Courts often strike out a restraint of this length, and some places ban them. A shorter one is likelier to protect you.
    wording: The restriction lasts six months after the employment ends, and covers only business in which the employee was involved in the last 12 months.
    fallback: "{limit}, with salary paid throughout."
    note: We propose a shorter and narrower restriction.
    examples:
      fire: [For two years after termination Beta shall not work for a competitor.]
      quiet: [For six months after termination Beta shall not work for a competitor.]
      unsure: [For ____ months after termination Beta shall not work for a competitor.]

  - id: en-job-at-will
    question: Is the employee given notice of dismissal?
    title: You can be dismissed without notice or cause
    shape: forbidden
    roles: [selling]
    look: [at will, at-will, notice, without cause, warning]
    match: ['{ends}|\bend\b|dismiss|discharge|at.will & {unwarned} & {at-will} & no:contract:yes:severance|in lieu of notice']
    unless: ['misconduct|for cause']
    advice: Your income could stop on any day. This is usual in the United States, but notice or severance can be negotiated.
    wording: If {buying} ends the employment without cause, it shall give three months' notice or pay salary and benefits in lieu.
    fallback: One month.
    note: We ask for notice or severance on dismissal without cause.
    examples:
      fire: ["Beta may terminate the employment at any time, with or without notice."]
      quiet: [Beta may terminate without notice for gross misconduct.]
      unsure: [Notice of termination without cause is to be agreed.]

  - id: en-job-variation
    question: Can the employer change the job on its own?
    title: "{other} can change your terms on its own"
    shape: forbidden
    roles: [selling]
    look: [modif, change, vary, varied, reduce, adjust, alter, reassign, relocate, revise]
    match:
      - 'yes:{may} (?:\S+ ){0,5}(?:{alter}|reduce|adjust|reassign|relocate) & {job-terms} & no:{us} {may}'
      - '{job-terms} & yes:(?:may be|subject to) (?:{alter}|reduced|adjusted) & {by-them}|{freely}'
    unless: ['{by-agreement}|{consented}']
    advice: The role or pay that you accept today could be changed without your agreement.
    wording: A reduction in pay or seniority, or a move of the place of work, needs the employee's written agreement.
    fallback: A right to resign with severance after such a change.
    note: We ask that material changes need agreement.
    examples:
      fire: [Beta may change Alpha's duties and salary from time to time.]
      quiet: [Beta may change Alpha's duties with Alpha's consent.]
      unsure: [Any change is to be agreed.]

  - id: en-job-own-inventions
    question: Does the employee keep inventions unrelated to the job?
    title: You assign even inventions unrelated to your job
    shape: forbidden
    roles: [selling]
    topic: ip-ownership-assignment
    look: [invention, idea, intellectual property]
    match:
      - 'client:\bassigns?\b & {ip} & no:contract:own time|prior inventions|excluded inventions|unrelated|not relate & no:course of|scope of|relat'
      - '{theirs}|\bassigns?\b & {ip} & (?:whether or not|regardless of whether|even if){gap}(?:relat|connect)|(?:on or off|outside) (?:duty|working hours) & no:contract:not apply|excluded inventions'
    advice: Projects of your own, made in your own time, would belong to {other}.
    wording: This assignment does not cover anything made before the employment, or made in the employee's own time without {buying}'s resources and unrelated to its business.
    note: We propose the customary exception for personal work.
    examples:
      fire: ["Alpha hereby assigns to Beta all right, title and interest in all inventions."]
      quiet: ["Alpha hereby assigns to Beta all right, title and interest in inventions made in the course of employment."]
      unsure: [Alpha hereby assigns to Beta all rights in inventions relating to ________.]

  - id: en-job-protections
    question: Are the employer's confidential information and inventions covered?
    title: Your confidential information or inventions are not covered
    shape: required
    roles: [buying]
    look: [confiden, invention, intellectual property, work product]
    elements:
      confidentiality: confiden
      ownership of work and inventions: '{ip}'
    advice: The general law gives an employer less than a contract can. Check whether a separate agreement covers this.
    wording: The employee shall keep {buying}'s confidential information secret during and after the employment, and hereby assigns to {buying} all intellectual property made in the course of it.
    note: We propose terms on confidentiality and intellectual property.
    examples:
      fire: [Beta shall keep Alpha's information confidential.]
      quiet: [Beta shall keep Alpha's information confidential and assigns all inventions to Alpha.]
      unsure: [Beta shall sign the confidentiality and inventions agreement dated ________.]

  - id: en-job-local-law
    question: Do pay, hours, leave and dismissal meet the mandatory law of the place of work?
    examples:
      unsure: [Beta works in Dublin.]
