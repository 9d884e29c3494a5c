pack: english
group: Balance between the parties
checks:
  - id: en-no-liability
    question: Does the other side exclude all of its liability?
    title: "{other} excludes all liability"
    shape: forbidden
    severity: high
    look: [liab]
    match:
      - 'other:denied:\b(?:liable|liability)\b & (?:liable|liability)(?: to \w+(?: \w+)?)? for any (?:loss|damage|claim)\w*(?:,? (?:or |and )?(?:loss|damage|cost|expense|claim)\w*){0,4},? (?:of any|whatsoever|howsoever|however|(?:arising|in connection){gap}(?:this agreement|these terms))'
      - '\bdirect, indirect|\bdirect or indirect & other:denied:\bliable\b'
      - 'other:denied:\bliability (?:whatsoever|of any kind|at all|under this agreement)'
      - 'other:(?:assumes?|accepts?|has|have) no (?:responsibility or )?liability for (?:the|its) (?:services?|products?|goods|software)\W*$'
      - 'other:(?:disclaims?|excludes?) (?:any and )?all (?:\w+ (?:and|or) )?liability(?! for| in respect)'
      - '{other}[''’]s liability (?:\w+ ){0,4}is (?:\w+ly )?excluded & no:indirect|consequential'
    unless: ['{cap}', 'force majeure|beyond|except|unless|caused by|resulting from|due to|third.part|beta\b (?:product|service|feature)|trial|terminat|suspen|profits|injur|indemnif']
    advice: You would have no remedy in damages, even for a complete failure to perform.
    wording: "{other} is liable for direct loss caused by its breach of this Agreement or its negligence."
    fallback: Liability for direct loss, capped at the fees for 12 months.
    note: We cannot accept an exclusion of all liability.
    examples:
      fire: [Beta shall not be liable for any damages whatsoever.]
      quiet: [Alpha shall not be liable for any damages whatsoever., Beta shall not be liable for indirect damages.]
      unsure: [The operator shall not be liable for any loss whatsoever.]

  - id: en-broad-indemnity
    question: Is any indemnity from the client confined to third-party claims?
    title: You indemnify {other} for more than third-party claims
    shape: computed
    compute: english.resisted
    look: [indemnif, harmless]
    match: ['client:{indemnifies} & (?:any|all) (?:\w+ )?(?:breach|act or omission|acts or omissions)|whatsoever|howsoever|(?:aris|result|connection|relat|caused|due to|reason of){gap}(?:this agreement|the services|use of|perform|{breach})']
    unless: ['clause:third.part|someone other than|covered claims', 'infring & no:breach']
    advice: An indemnity for {other}'s own losses turns an ordinary breach into a debt, and may bypass the usual rules on remoteness and mitigation.
    wording: "{client}'s indemnity applies only to claims by third parties, and only to the extent that they are caused by {client}'s negligence or wilful misconduct. {other} shall notify {client} promptly of any claim and allow it to conduct the defence."
    fallback: Keep the indemnity, but within the liability cap and subject to a duty to mitigate.
    note: We propose to confine this indemnity to third-party claims.
    examples:
      fire: [Alpha shall indemnify Beta against all losses arising from any breach of this Agreement.]
      quiet:
        - Beta shall indemnify Alpha against all losses arising from any breach of this Agreement.
        - Alpha shall indemnify Beta against third-party claims arising from use of the goods.
      unsure: [The indemnitor shall indemnify the others against all losses arising from any breach.]

  - id: en-one-way-indemnity
    question: If the client gives an indemnity, does it receive one?
    title: Only you give an indemnity
    shape: computed
    compute: english.one_way_indemnity
    look: [indemnif, harmless, defend]
    match: ['yes:{indemnifies}']
    advice: You stand behind claims against {other}, and it does not stand behind claims that it brings on you.
    wording: "{other} shall indemnify {client} against third-party claims to the extent that they are caused by {other}'s breach of this Agreement, negligence or wilful misconduct."
    fallback: Keep it one-way, but limited to third-party claims and within the cap.
    note: We propose that the indemnity be mutual.
    examples:
      fire: [Alpha shall indemnify Beta against third-party claims.]
      quiet: ["Alpha shall indemnify Beta against product claims.\nBeta shall indemnify Alpha against patent claims.", Alpha shall indemnify Beta against claims that the goods infringe.]
      unsure: [The operator shall indemnify the users.]

  - id: en-one-way-exit
    question: Can the other side alone end the contract without cause?
    title: "{other} can walk away without cause, and you cannot"
    shape: computed
    compute: english.one_way_exit
    topic: termination-for-convenience
    advice: The term binds only you. Do not count on the contract lasting longer than the notice period.
    wording: Either party may terminate this Agreement without cause on 90 days' written notice. {buying} shall then pay for what has been supplied, and {selling} shall refund sums paid for any later period.
    fallback: Leave the right with {other}, but after a minimum term and with your unrecovered costs paid.
    note: We propose that the right to terminate without cause be mutual.
    examples:
      fire:
        - Beta may terminate this Agreement for convenience on 10 days' notice.
        - This Agreement may be terminated by Beta at any time on thirty days' notice to Alpha.
      quiet:
        - Either party may terminate this Agreement for convenience on 30 days' notice.
        - Alpha may terminate this Agreement for any reason on 30 days' notice to Beta.
      unsure: [The Board may terminate this Agreement without cause.]

  - id: en-no-cure
    question: Does the client get a chance to remedy a breach before termination?
    title: "{other} can terminate for any breach, with no time to remedy it"
    shape: forbidden
    look: [terminat]
    match: ['other:\bterminate\b & {may}|entitles & \bany (?:breach|default|violation|failure)|(?:breach(?:es)?(?: of)?|violates?|comply with|perform|observe) any|(?:in (?:breach|default)|breaches|defaults){far}(?:immediately|without notice|forthwith) & no:block:\bcure|remed(?:y|ied)|material|rectif']
    advice: A trivial slip would let {other} end the contract at a time of its choosing.
    wording: "{other} may terminate for breach only if the breach is material and {client} has not remedied it within 30 days after written notice."
    fallback: Ten days to remedy a failure to pay.
    note: We propose a materiality threshold and time to remedy.
    examples:
      fire: [Beta may terminate this Agreement immediately if Alpha breaches any term.]
      quiet: [Beta may terminate for any breach that is not cured within 30 days., Alpha may terminate for any breach.]
      unsure: [The Board may terminate this Agreement for any breach.]

  - id: en-unilateral-change
    question: Can the other side change the terms on its own?
    title: "{other} can change the terms without your agreement"
    shape: forbidden
    severity: high
    look: [modif, amend, revis, change, update, vary, varied, alter]
    match:
      - 'other:{may}(?! not| agree| only).{0,70}?{alter}(?:,? (?:or |and )?{alter}|,? (?:or )?(?:add|remove|supplement|restate))*(?: (?!under|in\b|with)\w+){0,4}? {these-terms} & no:{alter} (?:the |its |our )?(?:\w+ )?(?:service|product|software|address|price|fee)'
      - '{these-terms} (?:is|are|may be) (?:subject to )?{alter} & {alter}{gap}\bby (?:the )?{other}|without (?:\w+ )?notice & no:writing|written (?:instrument|amendment)'
    doubt: ['{these-terms} may be {alter}{gap}(?:at any time|from time to time) & no:writ|parties']
    unless:
      - '{by-agreement}'
      - 'request|propos|terminate|negotiat|change order|change (?:of|in) control|\bassign|favou?rable|executed'
    advice: Anything that you negotiate now could be rewritten later.
    wording: This Agreement may be changed only in writing signed by both parties.
    fallback: Changes on 60 days' notice, with your right to leave and be refunded if they are adverse.
    note: Changes should need both parties' agreement.
    redline: true
    examples:
      fire: [Beta may modify these terms at any time by posting a new version.]
      quiet: [Beta may not amend this Agreement without Alpha's consent., Alpha may amend this Agreement.]
      unsure: [The operator may amend this Agreement at any time.]

  - id: en-open-price-rise
    question: Can the supplier raise its prices without limit?
    title: "{other} can raise prices without limit"
    shape: forbidden
    roles: [buying]
    look: [price, pricing, fee, charges, rates]
    match:
      - '{raise}(?:,? (?:or|and) \w+)? (?:\S+ ){0,3}{price} & other:{may}'
      - '{price}{gap}(?:(?:are|is) subject to|may be) {raise} & no:\bby (?:the )?{client} & subject to (?:change|increase)|by (?:the )?{other}|at any time|time to time|discretion'
      - '{price}{gap}(?:which|that) (?:the )?{other} may {raise}'
      - 'renew & (?:then.current|prevailing|standard|list) (?:\w+ ){0,2}{price}'
    unless: ['block:%|percent|per cent|price index|\bcpi\b|\brpi\b', '{by-agreement}|error|\btax']
    doubt: ['{price}{gap}(?:be|are|is) (?:reviewed|adjusted|revised)']
    advice: Once you depend on {other}, it sets the price.
    wording: Prices are fixed for the initial term. After that they may rise once a year, on 90 days' written notice, by no more than the rise in consumer prices.
    fallback: Uncapped rises at renewal only, notified before your last day to cancel.
    note: We ask for a limit on price rises.
    examples:
      fire: [Beta may increase the fees at any time on notice., Each renewal is at Beta's then-current list prices.]
      quiet: [Beta may increase the fees by up to 3% a year., Beta shall not increase the fees.]
      unsure: [The operator may change its prices.]

  - id: en-exit-charge
    question: Must the client pay for the rest of the term after it ends?
    title: Ending early costs you the remaining fees
    shape: forbidden
    roles: [buying]
    look: [remain, unexpired, accelerat, committed term, entire term, entire subscription, full term, balance of, rest of, termination fee, termination charge, cancellation fee]
    match:
      - 'terminat|cancel & yes:\bpay\b|\bdue\b|payable|charged|liable & {price}{gap}(?:remainder|remaining|unexpired|rest|balance) (?:of the |portion of the )?(?:\S+ ){0,2}(?:term|period)|(?:remaining|future) (?:\w+ )?{price}'
      - 'terminat|cancel|\bends\b & {price}{gap}for the (?:entire|full|whole|committed) (?:\w+ )?(?:term|period) & \bpay|\bdue\b'
      - '(?:termination|cancellation) (?:fee|charge) & client:\bpay\b|be charged|\bowes?\b|\bincurs?\b'
      - 'other:\bcharge\b{gap}(?:termination|cancellation) (?:fee|charge)'
    unless: ['refund|credit', 'other:\bpay\b']
    advice: You would pay for what you no longer receive, with no credit for the costs that {other} saves.
    wording: On termination {client} shall pay only the sums accrued up to the date of termination.
    fallback: A charge that falls over the term, and never applies where {other} is at fault.
    note: We ask that payment stop when the supply stops.
    examples:
      fire: ["On early termination, Alpha shall pay all fees for the remainder of the term."]
      quiet: ["On termination, Beta shall refund prepaid fees for the remainder of the term."]
      unsure: [The termination fee is to be agreed.]

  - id: en-liquidated-damages
    question: Does the client owe fixed damages?
    title: You owe liquidated damages
    shape: forbidden
    topic: liquidated-damages
    match:
      - 'liquidated|penalty & client:\bpay\b|\bliable\b|\bowes?\b'
      - 'liquidated|penalty & (?:payable|paid|owed|borne) by (?:the )?{client}'
      - 'liquidated|penalty & other:\b(?:claim|recover|deduct|charge|levy|impose)\b & {may}'
    unless: ['block:(?:sole|exclusive|only) (?:\w+ ){0,2}remedy & block:exceed|maximum|up to|\bcap']
    doubt: ['liquidated|penalty & no:other:\bpay\b|\bliable\b']
    advice: They are payable without proof of loss. Make sure that they have a ceiling and replace other damages for the same failure.
    wording: Liquidated damages shall not exceed 10% of the price in total, and are {other}'s only remedy in damages for the failure concerned.
    fallback: A ceiling of 20% of the price.
    note: We propose that liquidated damages be capped and exclusive.
    examples:
      fire: ["Alpha shall pay liquidated damages of $1,000 for each day of delay."]
      quiet: ["Beta shall pay Alpha liquidated damages of $1,000 a day."]
      unsure: [The defaulter shall pay liquidated damages.]

  - id: en-set-off
    question: Can the customer hold back the client's money at will?
    title: "{other} can withhold or set off payments"
    shape: forbidden
    severity: low
    roles: [selling]
    look: [deduct, set off, set-off, setoff, offset, withhold]
    match: ['other:set.?off|offset|\bdeduct\b|withhold (?:any )?(?:payment|amount|sum) & {may}']
    unless: ['\btax|good.faith|without (?:any )?(?:\w+,? (?:or )?){0,3}(?:set.?off|offset)']
    advice: "{other} could deduct a claim that it has only asserted, leaving you to sue for the price."
    wording: "{other} may set off only sums that {client} has agreed, or that a court or tribunal has found, to be due."
    note: We propose to limit set-off to established sums.
    examples:
      fire: [Beta may set off any amount it claims against the fees.]
      quiet: [Beta may not set off any amount.]
      unsure: [The payer may set off any amount.]

  - id: en-best-price
    question: Does the client promise its best price?
    title: You promise most-favoured pricing
    shape: forbidden
    roles: [selling]
    look: [favorable, favourable, favored, favoured, lowest price, lower price, other customer, other client, best price, better terms, better price]
    match: ['most.favou?red|(?:favou?rable|lowest|lower|higher|best|better|exceed){far}\b(?:an)?other (?:\w+ )?(?:customer|client|purchaser|buyer|distributor|licensee) & {price}']
    advice: Every discount that you give anyone else becomes a discount for {other}, and you must track them all.
    fallback: Limit it to like products, volumes and terms in the same territory, looking forward only.
    note: We ask that this commitment be removed.
    examples:
      fire: [Alpha's prices shall be no less favourable than those it gives any other customer.]
      quiet: [Beta shall have a favourable delivery slot.]
      unsure: [Any favourable treatment is to be agreed.]

  - id: en-non-compete
    question: Is the client barred from competing?
    title: You are barred from competing
    shape: forbidden
    topic: non-compete
    match:
      - 'client:\b(?:shall|will|may|must|agrees?|undertakes?|covenants?)(?: that (?:it|they|you) \w+)?(?:,[^,]{1,120},)? (?:not|refrain)\b'
      - 'neither (?:the )?(?:{client}|party)|{each} (?:shall|will|agrees) not\b'
    doubt: ['no:other:\b(?:shall|will|may|must|agrees?|undertakes?|covenants?)\b']
    unless: ['reverse.engineer|use the (?:product|service|software)']
    advice: Check the restraint against your present and planned business. It may also be unenforceable, or unlawful, under local competition law.
    wording: This restriction applies only during the term of this Agreement, and not to any business that {client} carries on at its date.
    fallback: Limit it to named competitors and a defined territory, for at most six months after the term.
    note: We ask that this restriction be narrowed.
    examples:
      fire: [Alpha shall not sell any product that competes with the goods.]
      quiet: [Beta shall not sell any product that competes with the goods.]
      unsure: [The dealer shall not sell any competing product.]

  - id: en-exclusivity
    question: Is the client tied to the other side alone?
    title: You are tied to {other} exclusively
    shape: forbidden
    topic: exclusivity
    match:
      - 'client:\b(?:grants|appoints|(?<=shall )grant|(?<=will )grant|(?<=hereby )grant)\b{far}(?<!non-)(?<!non- )\bexclusive\b'
      - 'client:\b(?:purchase|buy|obtain|procure|supply|sell|use|engage)\b{gap}(?:exclusively|solely (?:from|to)|only from|of its requirements)'
      - 'other:\b(?:be|is) (?:the|\S+s) (?:sole and )?(?:exclusive|sole) (?:\S+ ){0,2}(?:distribut|suppl|provid|agent|resell|represent|partner|sponsor|manufact|source|vendor)'
      - '\b(?:purchase|buy|procure|source)\b{gap}from any (?:other|third) & client:denied:\b(?:purchase|buy|procure|source)\b'
      - 'client:denied:\bappoint any other'
    unless: ['^\W*whereas']
    look: [any other, any third party]
    advice: You give up other partners whether or not {other} performs. Make exclusivity depend on agreed targets.
    wording: Exclusivity ends if {other} misses the agreed volumes or service standards in two consecutive quarters.
    fallback: Exclusivity for the first year only, renewable by agreement.
    note: We propose that exclusivity depend on performance.
    examples:
      fire: [Alpha appoints Beta as its exclusive distributor., Alpha shall purchase the goods exclusively from Beta.]
      quiet: [Beta appoints Alpha as its exclusive distributor.]
      unsure: [The maker appoints an exclusive distributor.]

  - id: en-minimum-commitment
    question: Must the client buy or pay a minimum?
    title: You commit to a minimum
    shape: forbidden
    roles: [buying]
    topic: minimum-commitment
    match:
      - 'client:\b(?:purchase|buy|order|pay|spend|meet|achieve|commits?|guarantees?|fund)\b'
      - '{client}[''’]s (?:\w+ ){0,2}(?:purchases|orders|spend)'
    advice: You pay, or are in breach, even if your needs fall. Confirm that the figure is one you can meet.
    wording: The minimum is reduced to the extent that {other} fails to supply, and a shortfall may be made up in the following period.
    fallback: Loss of a discount or of exclusivity as the only consequence of a shortfall.
    note: We propose relief from the minimum.
    examples:
      fire: [Alpha shall purchase at least 500 units each year.]
      quiet: [Beta shall deliver at least 500 units each year.]
      unsure: [The dealer shall purchase at least 500 units each year.]

  - id: en-change-of-control
    question: Would a sale of the client's business put the contract at risk?
    title: A change in your ownership puts the contract at risk
    shape: forbidden
    severity: low
    topic: change-of-control
    match: ['(?:control|ownership) (?:of|in) (?:the )?(?:{client}|{each}|the other)|(?:{client}|other party) (?:\w+ ){0,2}(?:undergo|experience|is acquired|merge) & terminat|consent|assignment']
    unless: ['may assign|{client} may (?:\w+ )?terminate|by {client}']
    advice: A sale of your business, or a funding round, would give {other} a way out or a price to name.
    wording: This clause applies only if control of {client} passes to a direct competitor of {other}.
    note: We propose to limit this to a sale to a competitor.
    examples:
      fire: [Beta may terminate this Agreement on a change of control of Alpha.]
      quiet: [Alpha may terminate this Agreement on a change of control of Beta.]
      unsure: [A change of control requires ____ days' notice.]

  - id: en-one-way-assignment
    question: Is the bar on assignment mutual?
    title: "{other} can transfer the contract, and you cannot"
    shape: forbidden
    severity: low
    topic: anti-assignment
    match: ['client:denied:\bassign\b & no:clause:other:denied:\bassign\b & no:{each}']
    advice: You could find yourself bound to a stranger, yet need consent to reorganise or sell your own business.
    wording: Neither party may assign this Agreement without the other's consent, not to be unreasonably withheld, except to a successor to the whole of its business.
    note: We propose that the restriction be mutual.
    examples:
      fire: [Alpha shall not assign this Agreement without Beta's consent.]
      quiet: [Neither party may assign this Agreement without consent., Beta shall not assign this Agreement without Alpha's consent.]
      unsure: [The holder shall not assign this Agreement without consent.]

  - id: en-publicity
    question: Can the supplier use the client's name without asking?
    title: "{other} may use your name and logo in its marketing"
    shape: forbidden
    severity: low
    roles: [buying]
    look: [logo]
    match: ['other:\b(?:use|identify|display)\b & {may} & marketing|publicity|customer list & {client}[''’]s (?:name|logo)']
    unless: ['consent|approv']
    advice: You would have no say in where or how you are named as a customer.
    wording: "{other} may use {client}'s name and logo only with its prior written consent."
    note: We ask that publicity need consent.
    examples:
      fire: [Beta may use Alpha's name and logo in marketing.]
      quiet: [Beta may use Alpha's name and logo in marketing with Alpha's consent.]
      unsure: [The operator may use Alpha's logo in marketing.]

  - id: en-model-training
    question: Can the client's data be used to train models?
    title: Your data may be used to train {other}'s models
    shape: computed
    compute: english.resisted
    severity: high
    roles: [buying]
    look: [train, machine learning, machine-learning, artificial intelligence, ' ai', models]
    match: ['yes:\b(?:train(?:s|ing)?|develop|improve|fine-tun\w+|enhance)\b{gap}(?:models?\b|machine.learning|artificial intelligence|\bai\b|algorithms)|(?:model|\bai|algorithm) (?:training|improvement|development) & {their-data}|confidential information']
    doubt: ['machine.learning|artificial intelligence|\bai\b & {their-data} & {may}|grants?']
    unless: ['only with{gap}consent|opts?.in\b', '\b(?:not|never) (?:be )?used?\b', '{client} (?:may|can) (?:use|train)']
    advice: What a model has learned cannot be deleted or returned, and may benefit your competitors. You may also lack the right to allow this for personal or third-party data.
    wording: "{other} may use {client}'s data and content only to perform this Agreement, and shall not use them, or allow them to be used, to train or improve any artificial intelligence or machine learning model without {client}'s prior written consent."
    fallback: Training on aggregated, de-identified usage data only, never on your content.
    note: "{client} does not agree to the use of its data for training."
    redline: true
    examples:
      fire: [Beta may use Customer Data to train its machine learning models., Alpha grants Beta the right to use Customer Content to improve its AI.]
      quiet: [Beta shall not use Customer Data to train any model., Beta shall train Alpha's staff.]
      unsure: [Use of data for machine learning is to be agreed.]
