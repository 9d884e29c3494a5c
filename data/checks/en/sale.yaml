pack: english
skill: sale
group: Supply and distribution
borrows: [saas]
words:
  cost-free: ['{freely}|free of charge|(?:\bno|without) (?:\w+ ){0,2}(?:liability|charge|penalty|cost|compensation|payment)']
  incoterm: ['\b(?:exw|fca|f\.?o\.?b|cif|cfr|cpt|cip|dap|ddp|dpu)\b|ex.works|incoterms']
checks:
  - id: en-risk-passes
    question: Is it clear when risk in the goods passes?
    title: The contract does not say when risk passes
    shape: required
    look: [risk, incoterm, fob, f.o.b, exw, ex works, ex-works, fca, cif, cfr, cpt, cip, dap, ddp]
    match: ['risk (?:of|in) |risk{gap}(?:pass|transfer)|{incoterm}']
    advice: It decides who bears loss in transit, and so who must insure.
    wording: Risk in the goods passes to {buying} on delivery at the agreed place.
    note: Please confirm the delivery term and when risk passes.
    examples:
      fire: [Beta shall deliver the goods to the recipient.]
      quiet: [Delivery is FOB Shanghai., Risk of loss passes on delivery.]
      unsure: [Delivery is FOB ________.]

  - id: en-goods-warranty
    question: Are the goods warranted?
    title: The goods are not warranted
    shape: required
    severity: high
    roles: [buying]
    look: [warrant, defect, conform, specification, guarantee]
    match: ['yes:free (?:from|of){gap}defect|conform|(?:meet|comply with|accordance with){gap}(?:specification|standard)|warranty period|(?:warrants|guarantees) the (?:quality|goods|products)|(?:standard|limited|product) warranty & product|goods|equipment|material|item|unit|system|warranty']
    advice: You may have no contractual remedy for defective goods.
    wording: "{selling} warrants that for 12 months from delivery the goods will conform to their specification and be free from defects, and shall at {buying}'s choice repair, replace or refund any that do not."
    fallback: Repair or replacement at the supplier's choice, with a refund if that fails.
    note: We propose a warranty of the goods.
    redline: true
    examples:
      fire: [Beta does not warrant that the goods are free from defects.]
      quiet: [Beta warrants that the goods will be free from defects.]
      unsure: [The warranty period is ____ months.]

  - id: en-inspection
    question: Does the buyer have time to inspect?
    title: You have only {value} to reject the goods
    shape: limit
    roles: [buying]
    look: [inspect, reject, accept, shortage, defect, complain, non-conform, nonconform]
    match: ['within{gap}(?:days|hours) & deliver|receipt|arrival & inspect|reject|shortage|defect|conform|deemed']
    unless: ['block:latent|hidden', 'records|books|replace']
    limit: {measure: days, near: within, min: 10}
    advice: Defects that show only in use would be found too late.
    wording: "{buying} may reject goods within 30 days after delivery or, for a defect not apparent on inspection, within 30 days after it is discovered."
    fallback: "{limit} for visible defects, with latent defects left to the warranty."
    note: We ask for a longer period, and an exception for latent defects.
    examples:
      fire: [Alpha must reject the goods within 3 days of delivery.]
      quiet: [Alpha may reject the goods within 30 days of delivery.]
      unsure: [Alpha may reject the goods within ____ days of delivery.]

  - id: en-delivery-dates
    question: Are delivery dates binding?
    title: Delivery dates are not binding
    shape: forbidden
    roles: [buying]
    look: [estimate, approximate, essence, delay, late, indicative, target, not guarant, not binding]
    match:
      - 'deliver|ship|dispatch & (?:dates?|times?|schedules?){gap}(?:estimates?\b|approximate|indicative|targets? only|not (?:guaranteed|binding))|not (?:be )?of the essence'
      - 'other:denied:{liable} & deliver|ship|dispatch & {liable}{gap}(?:delay|\blate) & no:beyond|force majeure|caused by|due to'
    advice: You would have no remedy however late the goods arrive.
    wording: If delivery is more than 14 days late, {buying} may cancel the order and recover what it has paid and the extra cost of buying elsewhere.
    note: We ask for a remedy for late delivery.
    examples:
      fire: [Delivery dates are estimates only.]
      quiet: [Time of delivery is of the essence.]
      unsure: [The estimated volume is ________.]

  - id: en-title-retention
    question: Does the seller keep title until it is paid?
    title: You do not keep title until payment
    shape: required
    severity: low
    roles: [selling]
    look: [title, ownership, security interest, letter of credit]
    match: ['(?:title|ownership){far}(?:paid|payment)|security interest|letter of credit']
    advice: If {other} fails before paying, you are an unsecured creditor.
    wording: Title to the goods stays with {selling} until it has been paid for them in full.
    examples:
      fire: [Title passes on delivery.]
      quiet: [Title passes on payment in full.]
      unsure: [Title passes on payment of ________.]

  - id: en-free-cancellation
    question: Are accepted orders firm?
    title: "{other} can cancel orders without paying"
    shape: forbidden
    roles: [selling]
    look: [cancel, withdraw, rescind, revoke, terminate]
    match:
      - 'other:\b(?:cancel|withdraw|rescind|revoke|terminate)(?: or \w+)? (?:\w+ ){0,7}orders?\b & {may} & {cost-free}'
      - 'yes:may be (?:cancel|withdrawn|rescinded) & order & {by-them} & {cost-free}'
    unless: ['\bif\b|in the event|fail|reimburs']
    advice: You would bear the cost of goods already made or bought for the order.
    wording: An accepted order may be cancelled only if {buying} pays for finished goods, work in progress and materials committed to it.
    note: We propose that cancellation costs be paid.
    examples:
      fire: [Beta may cancel any order at any time without liability.]
      quiet: [Beta may not cancel an accepted order.]
      unsure: [The holder may cancel any order at any time.]

  - id: en-resale-price
    question: Is the buyer free to set its resale prices?
    title: Resale prices are fixed
    shape: forbidden
    severity: high
    look: [resale, retail price, resell, selling price, sell, discount]
    match:
      - 'minimum (?:resale|retail|selling) price & {must}'
      - 'denied:\b(?:re)?sell\b{gap}(?:below|less than|lower than|discount) & price & no:\bto {selling}'
      - '(?:only|shall|must) (?:only )?(?:re)?sell{gap}at (?:the )?(?:\w+ )?prices? (?:\w+ ){0,2}(?:set|fixed|specified|determined) by (?:the )?{selling}'
    unless: ['free to|suggest|recommend|own discretion']
    advice: Fixing a minimum resale price is unlawful in many countries, and both parties can be fined. Take competition advice for each territory.
    wording: "{buying} is free to set its own resale prices. Any price that {selling} gives is a recommendation only."
    note: We propose recommended prices in place of fixed ones.
    examples:
      fire: [Alpha shall not resell the goods below Beta's list price.]
      quiet: [Alpha is free to set its resale prices.]
      unsure: [The retail price is ________.]
