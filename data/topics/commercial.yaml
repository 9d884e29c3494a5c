# Clauses located in every English contract. docs/english.md explains the cues.
# The first sixteen ids and their meanings are CUAD's (The Atticus Project, CC BY 4.0).

governing-law:
  find: [governed, governing, governs, 'govern ', construed, interpreted, laws of, law of, law shall, law will, law appl, is subject to, are subject to]
  headings: [governing, applicable law, choice of law]
  says:
    - [4, '(?:governed|construed|interpreted|enforced|determined)\b ~~ \blaws?\b & \blaws? (?:\w+ ){0,3}(?:of|in)\b|(?:by|with|under) (?:the )?(?!applicable)(?:\w+ ){1,2}laws?\b & \bthis\b|\bthese\b|agreement|contract|terms|hereunder|hereof|dispute']
    - [3.5, '\blaws?\b ~~ (?:shall|will|to) (?:\w+ )?govern|\blaws? (?:\w+ ){0,5}governs? (?:this|these)|governing law\W+(?:is|shall|will|of|for|the laws?)\b']
    - [3, '(?:subject to|governed by) ~ \blaws? of|laws? of ~ (?:shall appl|will appl|applies)']
    - [4, '(?:agreement|contract|terms) (?:is|are|shall be) subject to (?!applicable|the|all|any)(?:\w+ ){1,2}law\b|^\W*(?:[\d.]+ )?(?!applicable|the|such|no)(?:\w+ ){1,2}law (?:applies|(?:shall|will) apply)']
  adjust:
    - [1, 'conflicts? of laws?|choice.of.law|governed (?:by|in|and)']
    - [-2, 'organi[sz]ed|incorporated (?:under|in)|existing under|good standing']
    - [-1, 'arbitrat']

anti-assignment:
  find: [assign, transfer]
  headings: [assign]
  says:
    - [4, '(?:\bassign(?:ed|able|ment)?|transfer(?:red|able)?)\b & $consent & $this-agreement & \b(?:not|no|neither|nor|none|only|unless|without|requires?)\b & assign|transfer\w* ~ (?:this agreement|rights|obligations)']
    - [3.5, '\b(?:not|neither|no party|nor)\b ~ \bassign(?:ed|able)?\b ~ (?:agreement|contract|rights|obligations)|(?:agreement|contract|rights|obligations)\b ~~ (?:not|non)\W(?:be )?(?:\w+,? ){0,2}assign(?:ed|able)']
    - [3, '(?:attempt|purport)\w* ~ assign ~~ void|assignment ~ (?:null|void)|terminate ~ (?:event|upon) ~ assign(?:ment|ed)']
    - [2.5, 'assign\b ~ (?:agreement|rights) ~~ notice']
  adjust:
    - [1, 'assign\w* ~ this (?:agreement|contract)|this (?:agreement|contract) ~~ assign']
    - [-2, 'benefit of (?:its )?creditors|represents|conflict with|hereby grants']

cap-on-liability:
  find: [liab, consequential, punitive, exclusive remed, sole remed]
  headings: [liability, damages]
  says:
    - [5, '$caps & !insurance|\bpolicy|per occurrence|limited liability|not limited to the|registered capital']
    - [4.5, '$remote-loss & $denies-liability']
    - [3, 'liab\w+ ~ (?:other than|only for|limited to) ~ direct (?:damages|loss)']
    - [3, 'no (?:action|claim|suit) ~~ (?:brought|commenced) ~ (?:more than|after|later than)']
    - [2.5, '(?:sole|exclusive) remedy']
    - [2, '(?:not|no event|neither) ~ liable ~ (?:damages|loss)']
  adjust:
    - [0.5, 'in no event|under no circumstance|aggregate|sole and exclusive (?:remedy|liability|obligation)']
    - [-2, 'force majeure|acts? of god|contribution|^\W*(?:\w+ ){0,6}(?:shall|will|agrees to) (?:defend, )?indemnify']

uncapped-liability:
  find: [liab, consequential, limitation, exclusion]
  headings: [liability, damages]
  says:
    - [5, 'nothing in\b ~ (?:limit|exclud|restrict) ~~ liability|(?:neither party|no party|not) (?:\w+ )?(?:limits?|excludes?) ~ liability & $grave-fault']
    - [4.5, '(?:limitations?|exclusions?|limits|caps?)\b ~~ (?:not|n.t) (?:apply|be applicable|limit) & liability|damages|foregoing (?:limitation|exclusion) & !insurance|jurisdictions|states do']
    - [4.5, 'liability ~ (?:is|be|remain) (?:unlimited|uncapped)|no (?:limit|cap) on ~ liability|unlimited (?:liability|claims)|none of the ~ limitations']
    - [4, '$remote-loss & (?:except|excluding|exception of|other than|save)\b (?!as (?:\w+ ){0,2}(?:provided|set|stated))(?:for|in|with|to the extent|under|as|where|the|a) ~~ (?:section|article|clause|indemni|confidential|negligen|misconduct|fraud|breach|infring)|(?:not|n.t) apply & $denies-liability']
    - [4, '$caps & (?:except|excluding|exception of|other than|save)\b ~ (?:section|article|clause|indemni|confidential|negligen|misconduct|fraud|breach|infring) & !insurance']
  adjust:
    - [0.5, '$grave-fault']

license-grant:
  find: [licen, grant]
  headings: [licen, grant]
  says:
    - [5, '\bgrants?\b ~~ (?:licen[cs]e|sublicense)s?\b & \bgrants\b|hereby grant|(?:shall|will|agrees? to|you|we) grant']
    - [4, '(?:is|are) (?:hereby )?granted ~~ licen[cs]e\b|hereby licen[cs]es|(?:shall|will) have an? ~ licen[cs]e\b']
    - [3.5, '\bgrants?\b ~~ rights? ~ \bto (?:use|reproduce|copy|display|distribute|access|broadcast|market|sell|exhibit)']
    - [2, 'licen[cs]e (?:granted|to use)|right to use']
  adjust:
    - [1, 'non-? ?exclusive|royalty.free|worldwide|non-? ?transferable|perpetual']
    - [-3, '\b(?:nothing|not|no|neither)\b ~ \bgrant|nothing ~~ (?:construed|deemed)|(?:right|authority|power) to grant|security interest']
    - [-1.5, '$defines']

audit-rights:
  find: [audit, inspect, examin, books, records]
  headings: [audit, inspection, records, books]
  says:
    - [4, '(?:\bmay\b|right|entitled|permit|allow) ~~ \b(?:audit|inspect|examine)\b & records|books|accounts|facilit|premises|compliance|adherence|\baudit\b']
    - [4, '(?:records|books)\b ~~ (?:open|available|accessible|subject) ~ (?:inspection|audit|examination|review)|available ~~ (?:records|books) ~~ (?:inspection|audit|examination)']
    - [3, '(?:right|entitled|may) (?:to |of )?(?:conduct|perform|carry out) ~ (?:audit|inspection)|(?:such|any|the) audits? (?:shall|will|may|must)|audit rights? ~ (?:shall|will)']
    - [2, '(?:access to|review|available) ~ (?:records|books)']
  adjust:
    - [1, 'business hours|reasonable (?:\w+ ){0,2}(?:notice|times)|once (?:per|in|each|every|during|a)']
    - [0.5, '\baudit\b']
    - [-2, 'audit committee|audited financial|registration statement|due diligence']

termination-for-convenience:
  find: [terminat, cancel, end this]
  headings: [convenience, without cause]
  says:
    - [5, '(?:terminat|cancel) ~~ (?:for (?:its )?convenience|without (?:any |giving |stating )?(?:any |a )?(?:cause|reason)|for (?:any|no) (?:or no )?reason|at will)|(?:without cause|for convenience|for any reason) ~ terminat & (?:\bmay|\bcan|right|entitled|option)\b ~~ (?:terminate|cancel)|terminable|terminated by ~ notice']
    - [3.5, '(?:\bmay|\bcan|right to|entitled to|option to)\b ~ (?:terminate|cancel|end this)|terminable|(?:until|unless) (?:\w+ )?terminated by & $this-agreement & notice|at any time & $period & !$cause & !\bif\b|in the event|in case|\bshould\b|\bwhere\b|occurrence|following (?:events|circumstances)|\bevents?\b']
    - [3, 'terminat\w+ ~~ (?:at the option of|by) (?:any|either) party ~ days ~ notice|either party ~ terminate ~~ notice ~~ days|right at (?:any time|all times) ~~ terminate ~~ notice & !$cause & !\bif\b|in the event|renew']
    - [3, '(?:\bmay|right to) ~ (?:terminate|cancel) ~~ (?:at any time|sole discretion)|(?:at any time|sole discretion) ~ terminate & $this-agreement & !$cause & !\bif\b|in the event|in case|\bevents?\b|following']
  adjust:
    - [-2, 'mutual|both parties agree|by (?:written )?agreement|not be terminated|to comply|immediately ~ if\b']
    - [-1, 'renew|end of the (?:\w+.){0,3}term']
    - [-1.5, 'breach|default|insolven']
    - [0.5, 'at any time']

renewal-term:
  find: [renew, extend, extension, successive, further period, further term, year to year, year-to-year, thereafter]
  headings: [term, renewal, duration]
  says:
    - [5, 'automatic\w* ~ (?:renew|extend|continue)|(?:renew|extend|continue)\w* (?:\w+ )?automatic|auto-renew & \bterms?\b|agreement|contract|period|subscription|lease']
    - [4, '(?:renew|extend|continue)\w*\b ~~ (?:successive|additional|further|consecutive|subsequent|another|renewal)\b ~ (?:terms?|periods?|years?|months)\b & agreement|contract|\bterm\b|subscription|lease']
    - [3.5, '(?:continue|remain|renew) ~ (?:year.to.year|month.to.month)']
    - [3, '(?:option|right) to (?:\w+ )?(?:renew|extend) ~ (?:agreement|term|contract|lease)|(?:agreement|term|contract) ~ (?:may be|shall be|is|will be) (?:renew|extended) & $period']
  adjust:
    - [-2.5, 'force majeure|\bcure|insurance|warranty period|delay|number of days']
    - [-1, '$defines']

insurance:
  find: [insur]
  headings: [insurance]
  says:
    - [4, '\b(?:maintain|carry|procure|obtain|purchase|keep|take out|effect|secure|provide)\b ~~ insurance|insurance ~~ (?:be|is) (?:maintained|carried|obtained)|additional (?:named )?insured|(?:shall|will|must) (?:\w+ )?insure (?!that)|be (?:\w+ )?insured']
    - [2.5, 'certificates? of insurance|insurance ~ (?:shall|will|must)|liability insurance']
  adjust:
    - [1, 'liability insurance|per occurrence|coverage|insurance polic|own (?:cost|expense)']
    - [-2, 'deposit insurance|fdic|\bship|insurance (?:corporation|company\b|commission|laws|department|regulat)|unemployment|national insurance|social insurance|health|freight|benefits']
    - [-1, '!$obliges']

exclusivity:
  find: [exclusiv, ' sole ', solely from, only from, the only, its requirements, requirements for, requirements from]
  headings: [exclusiv]
  says:
    - [4.5, '(?:grants?|appoints?|appointed|engages?|designates?)\b ~~ (?<!non-)(?<!non )(?<!non- )\bexclusive\b(?! (?:property|owner|remed|jurisd|of\b)) ~ (?:licen[cs]e|right|distribut|agent|supplier|provider|reseller|basis|dealer|representative|partner|sponsor)']
    - [4, '(?:be|is|as|become) (?:the|its|an|\S+s) (?:sole and )?(?:exclusive|sole|only) (?:(?!of )\S+ ){0,3}(?:distributor|supplier|provider|agent|reseller|representative|sponsor|partner|manufacturer|dealer|source|vendor|retailer|licensee)']
    - [4, '(?:purchase|buy|procure|obtain|source|supply|sell|work|deal|(?:shall|will) use)\b ~ (?:exclusively (?:from|to|with|through|for)|solely from|only from)|exclusively (?:purchase|buy|supply|sell|use|promote)\b|(?:purchase|buy|obtain) ~ (?:all|100%\)?) of (?:its|their|\S+s) ~ requirements']
    - [3.5, '(?:have|has|given) (?:the|an) (?:sole and )?exclusive(?:,? \S+)? (?:right|licen[cs]e)s? ~ (?:sell|resell|market|distribut|use|promot|manufactur|provide|supply|purchase|commerciali)|(?<!non-)\bon an exclusive basis|(?:right|licen[cs]e|appointment) ~ (?:shall be|is|will be) exclusive']
    - [3, '$forbids & (?:not|neither) ~ (?:appoint|grant|authori[sz]e|enter into) (?:to )?(?:any )?(?:other|another) ~ (?:distributor|agent|reseller|sponsor|endorsement|supplier|licen)']
    - [2.5, '(?<!non-)\bexclusivity\b & $obliges']
  adjust:
    - [-2.5, '\b(?:not|nothing|no)\b ~ (?:grant|exclusiv)|jurisdiction|remed(?:y|ies)|prosecut']
    - [-1.5, '$defines']
    - [0.5, 'territory|during the term']
    - [-1, '^\W*whereas|desires to']

minimum-commitment:
  find: [minimum, at least, less than, fewer than, take or pay, take-or-pay, quota, fall below]
  headings: [minimum, commitment, quota]
  says:
    - [4, 'minimum (?:\S+ ){0,2}(?:purchase|order|quantit|volume|royalt|commitment|sales|guarantee|revenue|fee|payment|spend)|(?:guaranteed|annual|monthly|quarterly) minimum|take.or.pay|(?:sales|purchase) quota & \b(?:shall|will|must|agrees?|commits?|undertakes?|guarantees?)\b']
    - [3.5, '\b(?:purchase|order|buy|sell|deliver|spend|supply|fund|provide|produce|guarantees?|commits?)\b ~ (?:a minimum of|at least|(?:no|not) (?:less|fewer) than|minimum (?:number|amount) of) (?!\S+ (?:\(\S+ )?(?:business |calendar |working )?(?:days?|months?|hours?|weeks?|years?)\b)(?:[\d$\[*€£]|us|\w+ (?:\w+ ){0,2}\() & !notice|insurance']
    - [3, 'minimum (?:of|number)|(?:no|not) less than & impressions|\bunits\b|\btons\b|per (?:\w+ )?(?:year|month|quarter)|/year & $obliges & !notice|interest|meet|times|once']
    - [3, '(?:purchases|orders|volumes?|spend) ~ (?:be|total|equal|amount to) (?:at least|(?:no|not) less than)|(?:purchases|orders|volumes?) ~ not (?:be less than|fall below)']
    - [2, 'minimum|at least & impressions|units|\btons|per (?:\w+ )?(?:year|month|quarter)']
  adjust:
    - [0.5, '(?:each|per|any|every) (?:\w+ )?(?:year|month|quarter)|annual']
    - [-3, 'insurance|per occurrence|minimum wage|\b(?:no|any) (?:\w+ )?minimum (?:purchase|order|volume|commit)']
    - [-1.5, '$defines']

change-of-control:
  find: [of control, in control, controlling, or control, merge, ownership, acquired by, substantially all]
  headings: [change of control, change in control]
  says:
    - [4, 'change (?:of|in) (?:the )?(?:\w+ ){0,3}(?:control|ownership)\b & terminat|consent|notif|notice|approval|deemed ~ assignment']
    - [3.5, '(?:merger|merges?|acquired by|substantially all) ~~ (?:deemed|considered|constitutes?) ~ (?:assignment|transfer)|(?:assignment|transfer) ~ (?:includes?|deemed) ~ merger']
    - [3, 'terminat ~~ (?:\bmerges?\b|merger|is acquired|controlling interest|(?:sells?|sale|transfer) ~ (?:substantially all|voting|majority))|(?:\bmerges\b|is acquired|controlling interest) ~~ terminate']
    - [2, 'change (?:of|in) control']
  adjust:
    - [0.5, 'terminate']
    - [-2, 'may (?:\w+ )?assign ~~ without|without ~ consent ~ (?:in connection with|to an? (?:affiliate|successor))|except ~ (?:in connection with|to an? (?:affiliate|successor))|change control']
    - [-1.5, '$defines']

non-compete:
  find: [compet, similar business]
  headings: [compet, restrictive]
  says:
    - [4, '$forbids & \bcompet(?:e|es|ing|itive|ition|itors?)\b & (?:not|neither|nor|refrain) ~~ \b(?:engag|sell|supply|deal|market|distribut|manufactur|develop|promot|own|operat|carry|participat|compete|provide|represent|handle|offer|advertis|enter|work|render|acquire|be )\w* ~~ \bcompet(?!ent|enc)|not to compete|not compete']
    - [3, '\bno (?:\w+ ){1,3}(?:that|which) ~ compet(?!ent)|(?:not|neither) ~ engage in ~ (?:same|similar) ~ business']
    - [2, 'non-? ?compet(?:e|ition) & $obliges']
  adjust:
    - [1, 'directly or indirectly']
    - [0.5, 'during the term|period of|thereafter|territory']
    - [-2.5, 'nothing (?:in|herein|contained)|not (?:be )?(?:prevent|restrict|prohibit|preclud|limit)|competition (?:law|act|authorit)|unfair compet|anti-?compet|competitive (?:pric|rate|bid|tender|market)|reverse engineer']
    - [-1.5, 'assign|confidential information']

ip-ownership-assignment:
  find: [assign, transfers to, for hire, for-hire, property of, ' own', ' vest', belong]
  headings: [ownership, intellectual property, invention, work product]
  says:
    - [5, '(?:hereby|agrees? to|shall|will|does|to) (?:\w+ly )?(?:\w+,? (?:and )?){0,3}assigns?\b ~~ (?:right, title|rights, title|title and interest|all (?:\w+ ){0,3}rights|ownership|intellectual property|inventions|copyright) & $ip & !\b(?:not|neither)\b ~ assign']
    - [4, '(?:assigns|transfers|conveys) to ~ all ~ (?:intellectual property|copyright|right, title) & $ip']
    - [4.5, 'works?.(?:made.)?for.hire']
    - [3, '(?:shall|will) (?:\w+ly )?(?:own\b|vest|belong|be owned|(?:be|become)(?: and remain)? the (?:\w+ ){0,3}(?:property|owner)) & $ip & creat|deliverable|developed|conceived|arising|generated|\bmade\b|resulting|prepared|produced & !each party|its own|retain']
  adjust:
    - [0.5, 'hereby']
    - [-1.5, 'goodwill|jointly']

liquidated-damages:
  find: [liquidated, penalty, termination fee, termination charge, cancellation fee, cancellation charge, termination payment, break-up, pre-estimate, equal to]
  headings: [liquidated]
  says:
    - [5, 'liquidated damages|pre-estimate of|not (?:as )?a penalty']
    - [4, '(?:termination|cancellation|break-up) (?:fee|charge|payment) & \bpay|receive|owe|equal']
    - [3, '(?:terminat|cancel)\w* ~~ (?:pay|owe) ~ (?:fee|amount|sum) equal to ~ (?:%|percent|months|remain)']
    - [3, '(?:pay|liable for|charged?) ~ penalty (?:of|equal|in the amount|at)|penalty of ~ (?:%|percent|\$)|\bpay\b ~~ (?:by way of|as an?) penalty']
  adjust:
    - [-3, '(?:without|no|not) (?:\w+ ){0,4}(?:termination (?:fee|charge)|liquidated)']
    - [0.5, '\bpay']

no-solicit-of-employees:
  find: [solicit, hire, entice, induce, recruit, poach, offer employment]
  headings: [solicit, hiring, poach]
  says:
    - [4, '\b(?:solicit|hire|entice|induce|recruit|poach|employ)(?:ing)?\b ~~ (?:employee|employed|personnel|staff|employment) & $forbids & !induce ~ (?:improper|breach|violat)|brib']
  adjust:
    - [1, 'solicit|entice']
    - [-1, '!solicit|entice|recruit|to (?:leave|terminate)|other party']
    - [-1.5, 'for.hire|general (?:\w+ )?(?:advertis|solicit) & !directly|period|during']

indemnity:
  find: [indemnif, harmless]
  headings: [indemni]
  says:
    - [4, '(?:shall|will|must|agrees? to|hereby|undertakes? to)\b ~ (?:indemnify|indemnifies|hold ~ harmless|keep ~ indemnified)']
  adjust:
    - [1, 'against|from']
    - [-2, '(?:not|no obligation to) (?:\w+ ){0,3}indemnify']

payment:
  find: [invoice, payment term, payable, shall pay, will pay, must pay, agrees to pay]
  headings: [payment, fees, price, compensation, charges, rent]
  says:
    - [4, '\b(?:pay|paid|payable|due|payments?)\b ~~ (?:within|net|no later than) ~ days|within ~ days ~~ \b(?:pay|paid)\b']
    - [3, '(?:shall|will|must|agrees to) pay ~ (?:fee|price|charges|rent|royalt|sum|amount|salary)|payable (?:monthly|quarterly|annually|in advance|in arrears)']
  adjust:
    - [1, 'invoice']
    - [-2, 'indemni|terminat|audit|attorney']

warranties:
  find: [warrant]
  headings: [warrant]
  says:
    - [4, '\bwarrants?\b(?: and \w+)?(?: to (?:\w+ ){1,3})?,? ?(?:that|:|as follows)|warrants and (?:represents|undertakes)|represents and warrants & !\bnot (?:\w+ or )?warrant']
  denies:
    - [3, 'disclaims? ~ warrant|no (?:\w+ ){0,3}warrant|without (?:any )?warrant|as.is\b']
  adjust:
    - [1, 'conform|defect|specification|workmanlike|documentation|skill']

data-protection:
  find: [personal data, personal information, data protection, gdpr, personally identifiable, privacy law]
  headings: [data protection, privacy, personal]
  says:
    - [3, '$obliges & process|compl|protect|secur|safeguard']
  adjust:
    - [1, 'instructions|technical and organi|data protection (?:law|legislation)|data processing (?:agreement|addendum)']
    - [-2, '$defines']

service-levels:
  find: [service level, uptime, service credit, availability, 'available 9', available at least, response time]
  headings: [service level, sla, availability]
  says:
    - [4, '(?:uptime|availab\w+) ~ \d%|\d% ~ (?:uptime|availab)|target (?:uptime|response)']
    - [3, 'service (?:level|credit)|response time & $obliges']
  adjust:
    - [-2, '$defines']
