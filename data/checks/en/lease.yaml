pack: english
skill: lease
group: Lease
skips: [en-liability-cap, en-remote-loss, en-cap-too-low, en-cap-too-high, en-carve-outs, en-uncapped-exposure,
  en-breach-exit, en-force-majeure, en-confidentiality, en-payment-days, en-best-price, en-minimum-commitment,
  en-audit, en-non-solicit, en-model-training, en-one-way-assignment, en-one-way-indemnity, en-forum, en-accepted-law, en-set-off]
words:
  upkeep: ['repair|maint(?:ain|enance)|replace|good (?:order|condition)']
checks:
  - id: en-lease-deposit
    question: Is there a date for returning the deposit?
    title: No date is set for returning the deposit
    shape: required
    roles: [buying]
    when: 'deposit'
    look: [deposit]
    match: ['return|refund|repa(?:y|id) & within|days|upon|\bon (?:the )?(?:expir|terminat)']
    advice: The landlord could hold your money, and make deductions, without explaining.
    wording: "{selling} shall return the deposit within 30 days after the lease ends, less only unpaid rent and the itemised cost of damage beyond fair wear and tear."
    note: We propose a date for returning the deposit.
    redline: true
    examples:
      fire: [Alpha shall pay a deposit of two months' rent.]
      quiet: [Beta shall return the deposit within 14 days after the lease ends.]
      unsure: [Beta shall return the deposit within ____ days.]

  - id: en-lease-structure
    question: Does the landlord repair the structure?
    title: You must repair the structure
    shape: forbidden
    severity: high
    roles: [buying]
    look: [structur, roof, foundation, load-bearing]
    match:
      - 'client:\b(?:repair|maintain|keep|responsible|make|replace|bear|pay)\b & {upkeep} & yes:(?<!non-)structur|roof|foundation|load-bearing'
      - '(?:responsibility of|borne by|carried out by|made by|(?:cost|expense) of) {us}|{client}[''’]s (?:\w+ )?(?:responsibility|cost|expense) & {upkeep} & yes:(?<!non-)structur|roof|foundation'
    unless: ['except|exclud|other than|alteration|caused by']
    advice: You could pay to renew a building that you do not own, including defects older than your lease.
    wording: "{selling} shall repair the structure, roof and exterior. {buying} shall keep the interior in no worse condition than at the start, fair wear and tear excepted."
    fallback: Your duty limited by a photographic schedule of condition.
    note: We propose that the landlord repair the structure.
    examples:
      fire: ["Alpha shall repair the premises, including the roof and structure."]
      quiet: [Beta shall repair the roof and structure.]
      unsure: [The occupier shall repair the roof.]

  - id: en-lease-abatement
    question: Does rent stop if the premises cannot be used?
    title: Rent runs even if the premises cannot be used
    shape: required
    roles: [buying]
    look: [abate, suspend, unfit, untenantable, uninhabitable, unusable, destroyed, damaged]
    match: ['rent|terminate']
    advice: After a fire or flood you would pay for these premises and for their replacement.
    wording: Rent is suspended while the premises cannot be used for a reason that is not {buying}'s fault. If that lasts 90 days, either party may terminate.
    note: We propose a suspension of rent.
    redline: true
    examples:
      fire: [Alpha shall pay the rent monthly.]
      quiet: [Rent abates while the premises are unusable.]
      unsure: [Rent abates after ____ days.]

  - id: en-lease-entry
    question: Must the landlord give notice before entering?
    title: The landlord can enter without notice
    shape: forbidden
    roles: [buying]
    look: [enter, entry, lock, access, come in, inspect, visit]
    match:
      - 'other:\benter\b(?! into)|\baccess\b|inspect|visit & {freely}|at all (?:times|hours)|{unwarned}'
      - '(?:allow|permit|give|let) {them} & enter|entry|access|come in & {freely}|at all (?:times|hours)|{unwarned}'
      - 'other:change the locks|lock out'
    unless: ['emergenc|reasonable (?:\w+ )?notice|(?:hours|days)[''’]? (?:\w+ )?notice|appointment']
    advice: You would have no privacy or security in the premises.
    wording: Except in an emergency, {selling} may enter only at a reasonable time and on 48 hours' notice, and may retake possession only by lawful process.
    note: We ask for notice before entry.
    examples:
      fire: [Beta may enter the premises at any time.]
      quiet: [Beta may enter the premises without notice in an emergency.]
      unsure: [The agent may enter the premises at any time.]

  - id: en-lease-costs
    question: Are the tenant's share of running costs and its reinstatement duty limited?
    roles: [buying]
    look: [service charge, operating expenses, operating costs, common area, reinstate, original condition]
    examples:
      unsure: [Alpha shall pay the service charge.]

  - id: en-lease-landlord
    question: Are use, subletting, alterations and default covered for the landlord?
    title: Usual protections for a landlord are absent
    shape: required
    roles: [selling]
    look: [' use', sublet, sub-let, subleas, underlet, alter, terminate, re-enter, forfeit]
    elements:
      the permitted use: '\buse'
      a bar on subletting: 'sub-?let|subleas|underlet'
      control of alterations: '\balter'
      termination for default: 'terminate|re-enter|forfeit & context:{breach}|unpaid|arrears|fails'
    advice: What the lease does not forbid, the tenant may usually do.
    wording: "{buying} shall use the premises only for the agreed purpose, and shall not sublet or alter them without consent. {selling} may terminate if rent is 30 days overdue or another breach is not remedied within 30 days after notice."
    note: 'Please add terms on: {missing}.'
    examples:
      fire: [Beta shall use the premises as an office.]
      quiet: ["Beta shall use the premises as an office, and not sublet or alter them.\nAlpha may terminate this lease on any default by Beta."]
      unsure: ["Beta shall use the premises as ________ and not sublet or alter them, and Alpha may terminate on default."]
