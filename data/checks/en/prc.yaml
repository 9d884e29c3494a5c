pack: english
group: Limits of PRC law
checks:
  - id: en-prc-deposit
    question: Is earnest money within 20% of the price?
    title: The deposit exceeds 20% of the price
    shape: computed
    compute: english.prc.deposit
    severity: high
    look: [deposit, earnest money, 定金]
    match:
      - 'earnest money|定金'
      - '\bdeposit\b & clause:forfeit|double|twice|non-refundable|not (?:be )?(?:refund|return)'
    doubt: ['\bdeposit (?:of|equal|in the (?:amount|sum))|as (?:a|the) deposit']
    unless: ['security deposit|deposit account']
    advice:
      buying: The excess is only an advance payment. You cannot claim it back double if {other} defaults.
      any: The excess is only an advance payment. You cannot keep it if {other} defaults.
    wording: The deposit (定金) is 20% of the price. Any further sum paid before delivery is an advance payment.
    note: The deposit exceeds the statutory limit.
    basis:
      《民法典》第586条第2款: A deposit may not exceed 20% of the contract value, and the excess does not take effect as a deposit
    examples:
      fire:
        - Alpha shall pay 30% of the price as earnest money.
        - "The total contract price is RMB 100,000.\nAlpha shall pay a deposit of RMB 40,000, which is forfeited if it defaults."
      quiet: ["Alpha shall pay earnest money of 20% of the price, and 80% on delivery."]
      unsure: [Alpha shall pay a deposit of 30% of the price.]

  - id: en-prc-injury
    question: Does the contract exclude liability that PRC law does not allow to be excluded?
    title: The exclusion of liability is void in part
    shape: forbidden
    severity: high
    look: [injury, death, gross negligence, wilful, willful, intentional]
    match: ['denied:\b(?:liable|responsible)\b{far}(?:injury|death|gross negligence|will?ful|intentional)', '(?:no|excludes? (?:all|any)) (?:liability|responsibility){gap}(?:injury|death|gross negligence)']
    unless: ['except|unless|other than|save\b|nothing in|not apply|absence of|indemnif|{other}[''’]s (?:own )?(?:gross|will?ful)|{client}[''’]s (?:own )?(?:gross|will?ful)']
    advice: It cannot be relied on for personal injury, or for damage to property caused deliberately or by gross negligence.
    wording: Nothing in this Agreement excludes liability for personal injury, or for damage to property caused intentionally or by gross negligence.
    note: This exclusion goes further than the law allows.
    basis:
      《民法典》第506条: Terms excluding liability for personal injury, or for property loss caused intentionally or by gross negligence, are void
    examples:
      fire: [Beta shall not be liable for any personal injury caused by the goods.]
      quiet: [Beta is not liable for any loss except for death or personal injury.]
      unsure: [Liability for injury is to be agreed.]

  - id: en-prc-limitation
    question: Does the contract change the limitation period?
    title: The agreed time limit for suing is void
    shape: forbidden
    look: [brought, bring, filed, commenced, barred, limitation period, statute of limitation]
    match:
      - '\b(?:action|suit|lawsuit|proceedings?)\b{far}(?:brought|commenced|filed|barred)|bring (?:an|any) (?:action|suit) & (?:more than|within|later than){gap}(?:years?|months)\b'
      - 'claims?\b{gap}(?:brought|filed|commenced){gap}(?:court|arbitrat){gap}(?:years?|months)\b'
      - 'waives?{gap}(?:limitation period|statute of limitation)'
      - 'limitation period{gap}(?:years?|months)\b'
    unless: ['three(?: \(3\))? years|\b3 years|infring|bankrupt|dismissed']
    advice: The statutory period, normally three years, applies whatever the contract says.
    note: The limitation period cannot be changed by agreement.
    basis:
      《民法典》第197条: Limitation periods are fixed by law; agreements to change them, and advance waivers, are void
      《民法典》第188条第1款: The ordinary limitation period is three years
    examples:
      fire: [No action may be brought more than one year after the cause of action arose.]
      quiet: [Any action must be brought in Shanghai.]
      unsure: [The limitation period is to be agreed.]

  - id: en-prc-arbitrate-or-sue
    question: Does the contract offer both arbitration and the courts?
    title: A choice of arbitration or the courts voids the arbitration clause
    shape: forbidden
    severity: high
    look: [arbitrat]
    match: ['arbitrat{far}\bor\b{gap}(?:\bcourt|litigat|lawsuit|\bsue\b)|(?:\bcourt|litigat|lawsuit){gap}\bor\b{gap}arbitrat & context:dispute|controvers|either party|negotiat']
    unless: ['interim|injuncti|preserv|enforce|award|labou?r (?:dispute|arbitrat)|order of|costs|fees|pending']
    advice: A dispute would probably end up in court, after time lost arguing about where it belongs. Choose one.
    wording: Any dispute arising out of this Agreement shall be finally settled by arbitration at [one named arbitration institution].
    note: Please confirm whether disputes go to arbitration or to court.
    basis:
      《仲裁法解释》第7条: An agreement that a dispute may go either to arbitration or to court is void as an arbitration agreement
    examples:
      fire: [Either party may submit a dispute to arbitration at CIETAC or to a competent court.]
      quiet: [Disputes go to arbitration at CIETAC and the award may be enforced in any court.]
      unsure: [Disputes go to arbitration at ________.]

  - id: en-prc-lease-term
    question: Is a lease within 20 years?
    title: The lease runs for {value}, beyond the limit of {limit}
    shape: limit
    severity: high
    look: [lease, tenan]
    match: ['term of (?:the|this) (?:lease|tenancy)|(?:lease|tenancy) (?:term|period)|\b(?:leases?|lets|rents)\b{gap}for (?:a (?:term|period)|\S+ (?:\S+ )?years)']
    limit: {measure: years, near: 'term|period|\bfor\b', max: 20}
    advice: The years beyond the twentieth are void, so neither side can count on them.
    wording: The term of the lease is 20 years. The parties may agree to renew it when it expires.
    note: The term exceeds the statutory limit.
    basis:
      《民法典》第705条第1款: A lease may not exceed 20 years, and the excess is void
    examples:
      fire: [The term of this lease is thirty (30) years.]
      quiet: [The lease term is 20 years.]
      unsure: [The lease term is ____ years.]

  - id: en-prc-interest
    question: Is interest on a private loan within four times the loan prime rate?
    title: Interest exceeds what a court will enforce
    shape: computed
    compute: english.prc.loan_interest
    severity: high
    protects: buying
    look: [interest]
    match: ['%|percent|per cent & contract:\bborrower\b|\bthe loan\b']
    advice: A court will not enforce the excess, and counts default interest and fees towards the same limit. The limit does not apply to a licensed financial institution.
    wording: Interest, default interest and fees shall not together exceed four times the one-year loan prime rate at the date of this Agreement.
    note: The rate exceeds the limit for private lending.
    basis:
      《民间借贷规定》第25条第1款: Interest above four times the one-year loan prime rate when the contract was made is not enforced
    examples:
      fire: [The loan bears interest at 2% per month.]
      quiet: [The loan bears interest at 8% per annum.]
      unsure: [The loan bears interest at ____% per annum.]

  - id: en-prc-probation
    question: Is probation within the limit for the length of the contract?
    title: Probation is longer than the law allows
    shape: computed
    compute: english.prc.probation
    severity: high
    look: [probation, trial period, on trial]
    match: ['probation|employ']
    advice: The excess does not count as probation, so the easier grounds for dismissal and the lower pay do not apply to it.
    note: The probation period exceeds the statutory limit.
    basis:
      《劳动合同法》第19条: Probation may last one month in a contract of three months to under a year, two months in one of under three years, and otherwise six months
    examples:
      fire: [The probation period is nine months., "The term of this contract is two years.\nThe probation period is three months."]
      quiet: ["The term of this contract is three years.\nThe probation period is six months."]
      unsure: [The probation period is three months.]

  - id: en-prc-non-compete
    question: Does an employee's non-compete end within two years?
    title: The non-compete lasts {value}, beyond the limit of {limit}
    shape: limit
    severity: high
    look: [compet, rival]
    match: ['{rival} & {after-employment} & months|years?\b & employ']
    limit: {measure: years, near: '{after-employment}', max: 2}
    advice: The restriction cannot be enforced beyond two years.
    wording: The restriction ends no later than two years after the employment ends.
    note: The period exceeds the statutory limit.
    basis:
      《劳动合同法》第24条第2款: A non-compete may last at most two years after the employment ends
    examples:
      fire: [For three years after the employment ends Beta shall not join a competitor.]
      quiet: [For 24 months after the employment ends Beta shall not join a competitor.]
      unsure: [For ____ years after the employment ends Beta shall not join a competitor.]

  - id: en-prc-non-compete-pay
    question: Is an employee's non-compete paid for?
    title: The non-compete carries no monthly compensation
    shape: forbidden
    look: [compet]
    match: ['{rival} & {after-employment} & \bemployment\b & no:clause:compensat|monthly|per month']
    advice: PRC law expects the employer to pay monthly throughout the restriction. Agree the amount now.
    wording: During the restriction the employer shall pay the employee monthly compensation of [amount].
    note: Please state the compensation for this restriction.
    basis:
      《劳动合同法》第23条第2款: A non-compete is agreed together with monthly compensation for the restricted period
    examples:
      fire: [For one year after the employment ends Beta shall not join a competitor.]
      quiet: ["For one year after the employment ends Beta shall not join a competitor, and is paid monthly compensation."]
      unsure: [Any restriction on competing is to be agreed.]

  - id: en-prc-employee-penalty
    question: Does an employee owe a penalty that the law does not allow?
    title: The penalty on the employee is not allowed
    shape: forbidden
    severity: high
    protects: selling
    look: [liquidated damages, penalty]
    match: ['\bemployee\b{gap}\b(?:shall|must|will) pay{gap}(?:liquidated damages|penalty) & no:clause:compet|training|service period|confiden']
    advice: An employee may be made to pay liquidated damages only under a funded training commitment or a confidentiality and non-compete covenant.
    note: This penalty is outside the cases that the law allows.
    basis:
      《劳动合同法》第25条: An employer may not stipulate liquidated damages against an employee outside the cases in articles 22 and 23
    examples:
      fire: ["If the employee resigns early, the employee shall pay a penalty of RMB 50,000."]
      quiet: ["If the employee joins a competitor, the employee shall pay liquidated damages."]
      unsure: [Any penalty is to be agreed.]

  - id: en-prc-social-insurance
    question: Does the contract waive social insurance?
    title: The waiver of social insurance is void
    shape: forbidden
    severity: high
    look: [social insurance, social security]
    match: ['employ & waive|in lieu of|instead of|(?:not|no) (?:be )?(?:required to |obliged to )?(?:pay|contribute|make)\b{gap}social']
    unless: ['independent contractor|not an employee']
    advice: The employer still owes the contributions, and the employee may resign and claim severance if they go unpaid.
    wording: The employer shall enrol the employee in social insurance and pay contributions as the law requires.
    note: Social insurance cannot be waived.
    basis:
      《劳动争议解释（二）》第19条第1款: An agreement or promise that social insurance need not be paid is void
    examples:
      fire: [The employee waives social insurance in return for an allowance.]
      quiet: [The employer shall pay social insurance.]
      unsure: [Social insurance is paid in ________.]
