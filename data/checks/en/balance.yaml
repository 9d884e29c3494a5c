pack: english
group: Balance between the parties
words:
  of-any-kind: ['of any (?:kind|nature|type|sort|description)|under any (?:legal )?theory|whatsoever|howsoever|however|(?:arising|in connection|relating){gap}(?:this agreement|these terms)']
  no-cure-period: ['(?:without|\bno) (?:\w+ ){0,3}(?:to cure|to remedy|cure period|grace period)']
  losses: ['{loss}(?:,? (?:or |and )?(?:{loss}|costs?|expenses?)){0,4}']
  rest-of-term:
    - '(?:remainder|remaining|unexpired|rest|balance|outstanding) (?:of the |portion of the |months of the )?(?:\S+ ){0,2}(?:term|period|contract value|commitment|months)'
    - '(?:remaining|future|unbilled) (?:\w+ )?(?:{price}|instal|payments)|unexpired|would (?:otherwise )?have (?:been|become|fallen) (?:due|payable|paid)'
    - '(?:for|through|until the end of) the (?:entire|full|whole|committed|minimum) (?:\w+ )?(?:term|period)|(?:through|until|to) the end of the (?:\S+ )?term'
  fixed-damages: ['liquidated|(?<!no )(?<!without )\bpenalty (?:of|equal|at|in the)|as a penalty|agreed (?:compensation|damages)|delay damages|(?:each|every|per) (?:\w+ )?(?:day|week) (?:of|that){gap}(?:delay|late)']
  any-breach:
    - '\bany (?:breach|default|violation|failure|non-?compliance)|(?:breach(?:es|ed)?(?: of)?|violate[sd]|broken|comply with|perform|observe) any'
    - '(?:in (?:breach|default)|commits? a breach|breaches|defaults|violates){far}(?:immediate|without notice|forthwith)|(?:immediate|without notice|forthwith){gap}if {us} (?:breaches|defaults|violates|is in breach)'
  a-minimum: ['minimum|at least|not? (?:less|fewer) than|committed (?:\w+ )?(?:volume|spend|amount|quantity)']
  in-marketing: ['marketing|publicity|promotional|advertis|(?:customer|client) list|website|press release|case stud|sales (?:present|material)']
  buys: ['\b(?:purchase|buy|obtain|procure|source|order|engage|retain|appoint)\b']
  transfers: ['\b(?:assign|novate|transfer)\b']
  new-owner:
    - '(?:change|gain|acquir|transfer)\w* (?:\w+ ){0,4}(?:control|ownership) (?:of|in) (?:the )?(?:{client}|{each}|the other)|(?:sale|transfer|change){gap}{client}[''’]s (?:\w+ )?(?:shares|stock|equity|ownership)\b'
    - '(?:{client}|other party) (?:\w+ ){0,2}(?:undergo|experience|acquired|merge|taken over|changes? (?:of |in )?control)|(?:merger|acquisition|takeover) of {us}'
checks:
  - id: en-no-liability
    question: Does the other side exclude all of its liability?
    title: "{other} excludes all liability"
    shape: forbidden
    severity: high
    look: [liab, responsib, answerable, accountable, recourse, releas, waive, no claim, no remedy]
    match:
      - 'other:denied:{liable} & {liable}(?: to (?:\w+ ){0,5}\w+)? for (?:any )?{losses}(?:\W*$|,? {of-any-kind})'
      - 'other:denied:{liable} & \bdirect, indirect|\bdirect or indirect|{liable} (?:to (?:the )?\w+ )?(?:{of-any-kind}|at all|under this agreement\W*$)|for anything'
      - 'no (?:circumstances|event|case|account),? (?:shall|will) {them}{gap}{liable} & (?:for any {losses},?|{liable}(?: to {us})?) {of-any-kind}|\bdirect, indirect'
      - 'other:(?:assumes?|accepts?|bears?|has|have) no (?:\w+ or )?{liable}(?: to {us})?(?: for (?:the|its) {supply}| (?:under|in connection with) {these-terms})?\W*$'
      - 'other:(?:disclaims?|excludes?) (?:any and )?all (?:\w+ (?:and|or) )?{liable}(?: for (?:any )?{loss}|(?! for| in respect))'
      - '{other}[''’]s liability|liability (?:on the part )?of {them} & yes:\b(?:is|be) (?:\w+ )?(?:excluded|disclaimed) & no:indirect|consequential'
      - 'client:\b(?:releases?|waives?|(?:has|have) no (?:recourse|claim|remedy)) & (?:against|releases?) {them} & (?:all|any|every) (?:\w+ ){0,2}{loss}|{loss} of any kind & {of-any-kind}|{these-terms}'
    unless:
      - '{cap}'
      - 'force majeure|beyond|except|unless|caused by|resulting from|due to|(?<!or any )third.part|beta\b (?:product|service|feature)|trial|terminat|suspen|profits|injur|indemnif|subrogat'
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
    compute: english.positions.resisted
    look: [indemnif, harmless, ' whole', indemnity basis]
    match:
      - 'client:{indemnifies} & (?:any|all) (?:\w+ )?(?:breach|acts? or omissions?)|whatsoever|howsoever|regardless of|{other}[''’]s (?:own )?negligence'
      - 'client:{indemnifies} & (?:aris|result|connect|relat|caused|due to|reason of){gap}(?:{these-terms}|the services|use of|account\b|perform|{breach})'
      - 'client:\b(?:pay|reimburse|compensate)\b & indemnity basis & losses'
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
    compute: english.positions.one_way_indemnity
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
    compute: english.positions.one_way_exit
    topic: termination-for-convenience
    look: [terminat, terminable, cancel, ' end', discontinue, walk away, withdraw from]
    match:
      - 'yes:{ends} & {may}|terminable & {at-will} & {ends}(?: \S+){0,3}? (?:agreement|contract|engagement|subscription|relationship)|(?:agreement|contract) (?:\w+ ){0,3}{ends}'
      - '{may} terminate (?:early|(?:this|the) (?:agreement|contract)(?: early)?),? (?:on|upon|by giving|with) (?:\S+ ){0,5}(?:days|months)|(?:option|right) to terminate early'
    unless: ['\bif\b|in the event|{breach}|insolven|bankrupt|unpaid|{by-agreement}|upon the|for cause|following|occurrence|fails|to comply']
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
    look: [terminat, cancel, ' end']
    match:
      - 'other:{ends} & {may} & {any-breach}'
      - '{ends} & automatic|entitles {them}|{by-them} & {any-breach} & {client}'
      - '{ends} & {no-cure-period} & {them} (?:the right|{may}) & no:repeat|incapable|insolven|further cure'
    unless: ['block:\bcure|remed(?:y|ied)|rectif|correct|put right & no:{no-cure-period}', 'block:material|substantial|serious|(?:not|fails to) (?:\w+ ){0,2}(?:cure|remed|fix|correct|rectif|put right)', 'entitled to do so|surviv']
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
    look: [modif, amend, revis, change, update, vary, varied, alter, replace, rewrit, supplement, new version]
    match:
      - 'other:{may}(?! agree| only).{0,70}?{alter}(?:,? (?:or |and )?(?:{alter}|add(?: to)?|remove|delete|restate))*(?: (?!under|in\b|with)\S+){0,4}? {these-terms} & no:{alter} (?:the |its |our )?(?:\w+ )?(?:service|product|software|address|price|fee)'
      - '{these-terms} (?:is|are|may be|can be) (?:subject to )?{alter} & {by-them}|{unwarned} & no:writing|written (?:instrument|amendment)'
      - 'yes:bound by|accept(?:s|ance)|binding|take effect|supersede & (?:new|revised|updated|amended|replacement|modified) (?:\w+ ){0,2}(?:terms|conditions|version of {these-terms}) & post|publish|continued use|continuing to use'
      - '\b(?:terms|conditions),? (?:as|which) (?:may be )?{alter} {by-them} & part of|incorporat|prevail|apply|govern'
      - '{alter} (?:to|of) (?:{these-terms}) & effective|take effect|binding|apply & {them} (?:posts|publishes)|(?:up)?on (?:posting|publication)'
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
    look: [price, pricing, fee, charges, rates, tariff]
    match:
      - 'other:{may}.{0,120}?{raise}(?:,? (?:or|and) \w+)? (?:\S+ ){0,3}{price}'
      - '{price}(?:(?!\bas\b).){0,80}?(?:(?:are|is) subject to|(?:may|can) be) (?:\w+ (?:and|or) |\w+ )?{raise} & no:\bby {us} & subject to (?:\w+ )?(?:change|increase)|{by-them}|{freely}'
      - '{price}{gap}(?:which|that) {them} may {raise}'
      - 'renew & (?:then.current|then in effect|prevailing|standard|list) (?:\w+ ){0,2}{price}|{price} (?:then in (?:effect|force)|in (?:effect|force) at)'
      - '{price} (?:will|shall) be (?:as |those )?(?:determined|set|fixed|notified|decided|established)(?: from time to time)? by {them}'
    unless: ['block:%|percent|per cent|price index|\bcpi\b|\brpi\b', '{by-agreement}|error|\btax']
    doubt: ['{price} (?:\w+ ){0,3}(?:be|are|is) (?:reviewed|adjusted|revised) & annual|year|time to time|periodic']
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
    look: [terminat, cancel, early, accelerat]
    match:
      - '{ends}|\bends\b|\bearly\b & yes:\bpay\b|\bdue\b|payable|charged|liable|\bowes?\b|invoiced|forfeit & {rest-of-term} & {price}|value|sums?\b|amounts?|payments'
      - 'other:\bcharge\b{gap}(?:termination|cancellation|exit) (?:fee|charge)'
      - 'yes:(?:termination|cancellation|exit|break) (?:fee|charge) & client:\bpay\b|be charged|\bowes?\b|\bincurs?\b|\bleaves\b|\bterminates\b|\bcancels\b'
      - '{ends} & not (?:relieve|release|excuse|discharge) {us} & {price}{gap}(?:{rest-of-term})'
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
    look: [liquidated, penalty, delay, agreed compensation, agreed damages]
    match:
      - '{fixed-damages} & client:\bpay\b|\bliable\b|\bowes?\b|\bincurs?\b|be (?:assessed|charged)|\b(?:credit|allow|compensate|forfeit)\b'
      - '{fixed-damages} & yes:(?:(?:payable|paid|owed|borne) by|charged to|(?:imposed|levied) on|assessed against) {us}'
      - '{fixed-damages} & other:\b(?:claim|recover|deduct|charge|levy|impose|assess)\b & {may}'
    unless: ['block:(?:sole|exclusive|only) (?:\w+ ){0,2}remedy & block:exceed|maximum|up to|\bcap', 'interest|unliquidated']
    doubt: ['liquidated damages & no:other:\bpay\b|\bliable\b']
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
    look: [deduct, set off, set-off, setoff, offset, withh, hold back, held back, netted, net off, recoup, retain, apply any, back-charge]
    match:
      - 'other:set.?off|offset|\bdeduct\b|net off|(?:withhold|hold back|retain) (?:or \w+ )?(?:any |all )?(?:payment|amount|sum|mon[ei]|fee) & {may}'
      - 'yes:be (?:set.?off|offset|netted|deducted|withheld|held back|recouped) & {may} & (?:due|owed|owing|payable) to {us}|{by-them}'
      - 'other:\bapply\b{gap}against{gap}(?:owed|due|payable|invoice) & {may}'
    unless: ['\btax|good.faith|undelivered|without (?:any )?(?:\w+,? (?:or )?){0,3}(?:set.?off|offset)']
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
    look: [favorable, favourable, favored, favoured, lowest, lower, better, best pric, other customer, other client, other buyer, other purchaser]
    match:
      - 'most.favou?red (?:customer|nation|pric) & {must}'
      - 'favou?rable|lowest|lower|higher|\bbest\b|better|exceed & {price}|discount & (?:\b(?:an)?other|any) (?:\w+ )?(?:customer|client|purchaser|buyer|distributor|licensee)|anyone else & {must}|warrants|represents & no:{them} (?:\w+ )?(?:offers|gives|charges)|{us} (?:will|shall) not be charged'
      - 'client:\b(?:gives|offers|grants|sells|charges)\b & (?:favou?rable|lower|better) (?:\w+ )?(?:{price}|terms) & \bsame\b|match|reduc|extend'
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
    look: [compet, rival, similar, any other]
    match:
      - 'client:(?:{must-not}).{0,400}?(?:{rival})'
      - '{rival} & client:{must-not} & engage|carry on|sell|market|work|operate|develop|manufactur|provide'
      - 'neither (?:the )?(?:{client}|party)|{each} (?:shall|will|agrees) not\b & {rival}'
      - 'client:{must-not} & (?:services|work|act) (?:for|to) any other (?:\w+ ){1,2}(?:in|within|operating) the (?:\w+ ){0,2}(?:sector|industry|field|market)'
    doubt: ['{must-not} & {rival} & no:other:\b(?:shall|will|may|must|agrees?|undertakes?|covenants?)\b & no:nothing']
    unless:
      - 'reverse.engineer|use the (?:product|service|software)|\bassign\b|disclos(?:e|ing)\b(?! party)|unfair|warrants|(?:nothing|shall not|does not|will not) (?:\w+ ){0,5}(?:prevent|restrict|prohibit|preclude|limit|apply|be deemed)\b'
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
      - 'client:\b(?:grants|appoints|(?<=shall )grant|(?<=will )grant|(?<=hereby )grant)\b{far}(?<!non-)(?<!non- )(?<!non )(?<!non -)\b(?:exclusive|sole(?= (?:provi|suppl|distrib|agent|vendor|source)))\b(?! (?:of|remed|jurisd|property))'
      - 'client:(?:{buys}|\b(?:supply|sell|provide|work|deal)\b){gap}(?:(?:exclusively|solely|only) (?:from|to|for|with|through) {them}|(?:all|100%) (?:of )?its (?:\w+ )?(?:requirements|needs))'
      - 'client:\b(?:purchase|buy|procure|supply|sell)\b{gap}(?:exclusively|solely) (?:from|to)|exclusively (?:purchase|buy|supply)\b|\b(?:use|supply) {them} exclusively'
      - 'other:\b(?:be|is) (?:the|\S+s) (?:sole and )?(?:exclusive|sole|only) (?:\S+ ){0,2}(?:distribut|suppl|provid|agent|resell|represent|partner|sponsor|manufact|source|vendor)'
      - 'client:denied:{buys}{gap}(?:from any(?:one| other| third)|(?:any other|another|any third.party) (?:\w+ )?(?:provider|supplier|vendor|distributor|agent|reseller))'
    unless: ['^\W*whereas|nothing|negotiate exclusively|information|exclusive of|cannot be assigned|\bmeans\b']
    look: [exclusiv, ' sole', ' only', any other, another, any third party, one else, requirements]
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
    look: [minimum, at least, less than, fewer than, shortfall, take or pay, take-or-pay, commit]
    match:
      - 'client:\b(?:agrees to an?|purchase|buy|order|pay|spend|fund|achieve|commits?|guarantees?)\b{gap}{a-minimum}|\bmaintain {a-minimum}{gap}(?:seats|users|licen[cs]es)|\b(?:meet|take)\b{gap}minimum (?:\w+ )?(?:purchase|order|volume|quantit|sales|commit)'
      - '{client}[''’]s (?:\w+ ){0,2}(?:purchases|orders|spend){gap}{a-minimum}'
      - 'shortfall|the difference|take.or.pay & spend|purchase|volume|usage|order|quantit|take.or.pay & client:\bpay\b|invoiced|billed|charged|take.or'
      - 'yes:\bminimum (?:\w+ )?(?:charge|fee|spend) & regardless|whether or not|irrespective'
    unless: ['no minimum|minimum wage|insurance|{a-minimum}\W+(?:\S+ ){1,3}(?:days|months|hours)\b']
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
    look: [control, ownership, acqui, merge, taken over, takeover, shares, voting]
    match: ['{new-owner} & yes:{ends}|(?<!no )consent|approval|assignment & change|acqui|merge|take|\bsale\b|transfer']
    unless: ['may assign|{client} may (?:\w+ )?terminate|by {client}|successor|force majeure']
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
    look: [assign, novat, transferable, transfer]
    match:
      - 'client:denied:\b(?:assign|novate)\b{gap}(?:{these-terms}|contract|rights) & no:hereby assign & no:clause:other:denied:\b(?:assign|novate)\b & no:{each}|neither'
      - 'other:{transfers} & {may} & {us} (?:may|shall|can) ?not'
      - 'personal to {us}|not (?:be )?(?:assign|transfer)\w+ by {us} & yes:(?:assignable|transferable|assigned) by {them}'
      - 'client:denied:{transfers}{gap}(?:{these-terms}) & block:other:{transfers} & no:{each}|neither'
    unless: ['competitor']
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
    look: [logo, press release, case stud, marketing, promotional, publici, reference, as a customer, as a client, customer list, client list]
    match:
      - 'other:\b(?:use|identify|display|name|list|issue|publish|feature|refer|mention|cite|include|announce|reproduce)\b & {may} & {in-marketing} & {client}[''’]s (?:\w+ )?(?:name|logo|brand|trade ?mark)|as a (?:customer|client|user|reference)'
      - 'client:agrees|consents|permits|allows|grants & {in-marketing} & as a (?:customer|client|reference)|(?:its|your|{client}[''’]s) (?:name|logo)|case stud & {other}'
    unless: ['{consented}|without{gap}(?:consent|approv)|has agreed|licen[cs]e']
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
    compute: english.positions.needs_consent
    severity: high
    roles: [buying]
    look: [train, machine learning, machine-learning, artificial intelligence, ' ai', model, algorithm, neural, llm]
    match:
      - 'yes:\b(?:train(?:s|ing)?|develop|improve|fine-tun\w+|tune|enhance|teach|refine|build|fed into|feed|datasets?|improvement, including)\b{gap}(?:{ai})|\blearns? from|(?:model|\bai|algorithm) (?:training|improvement|development) & {their-data}|confidential information'
      - 'yes:\btraining (?:data|sets?|corpus|purposes) & {their-data} & block:{ai}'
    doubt: ['machine.learning|artificial intelligence|\bai\b & {their-data} & {may}|grants?']
    unless:
      - 'only with{gap}consent|opts?.in\b'
      - '\b(?:not|never) (?:be )?(?:used?|fed)\b'
      - '{client} (?:may|can) (?:use|train)'
    advice: What a model has learned cannot be deleted or returned, and may benefit your competitors. You may also lack the right to allow this for personal or third-party data.
    wording: "{other} may use {client}'s data to train or improve a machine learning or artificial intelligence model only with {client}'s prior written consent."
    fallback: Training on aggregated, de-identified usage data only, never on your content.
    note: "{client} does not agree to the use of its data for training."
    examples:
      fire: [Beta may use Customer Data to train its machine learning models., Alpha grants Beta the right to use Customer Content to improve its AI.]
      quiet: [Beta shall not use Customer Data to train any model., Beta shall train Alpha's staff.]
      unsure: [Use of data for machine learning is to be agreed.]
