# Words that several English checks share. Entries used in `look` or `headings` are plain; the rest are patterns.
each: ['\b(?:either|each|neither|no|any|a|one|both|the) (?:of the )?part(?:y|ies)\b']
may: ['\b(?:may|can|(?:reserves?|retains?|has|have) the (?:\w+ )?(?:right|option)|entitle[ds]|(?:permitted|allowed|authori[sz]ed|free|at liberty) to)\b(?! not| never)']
must: ['\b(?:shall|will|must|agrees?|undertakes?|covenants?|hereby)\b']
gap: ['.{0,80}?']
far: ['.{0,240}?']
price: ['\b(?:fees?|prices?|pricing|charges|rates|rent|tariffs?)\b']
breach: ['breach|default|violat|\bbroken?\b|contraven|fail(?:s|ure)? to (?:perform|comply|pay|observe)|non-?compliance']
alter: ['\b(?:modif(?:y|ied|ications?)|amend(?:ed|ments?)?|revis(?:ed?|ions?)|changed?|changes|updated?|vary|varied|alter(?:ed)?|replaced?|rewrit\w+|supplement(?:ed)?)\b']
raise: ['\b(?:increase[ds]?|increasing|rais(?:ed?|ing)|uplift(?:ed)?|adjust(?:ed|ments?)?|re-?price[ds]?|reset|put up|escalat\w+|{alter})\b']
these-terms: ['(?:this|the) (?:agreement|contract)\b(?![''’])|(?:these|the|its|our) (?:general |standard )?(?:terms|conditions)\b(?! of (?:payment|delivery))|any (?:term|provision)|hereof']
by-agreement: ['mutual|both parties|both have signed|parties agree in writing|signed by|written (?:agreement|consent) of|agreed in writing|by (?:written )?agreement']
their-data:
  - '(?:customer|client|user|your|{buying})(?:[''’]s)? (?:personal )?(?:data|content|materials|inputs?|files|records)|personal data|\binputs?\b|prompts'
  - '{buying}{gap}\bits (?:data|content)|(?:data|content|information|anything|materials?|files|documents) (?:\w+ ){0,2}(?:submit|provided|upload|supplied|enter|stored|you\b)|(?:uploaded|submitted) (?:data|content|documents|files|material)'
ip: ['intellectual property|\biprs?\b|copyright|patent|invention|work product|deliverable|improvements']
supply: ['\b(?:services|goods|products?|software|licen[cs]e)\b']
cap:
  - 'liab(?:le|ility|ilities)\b{far}(?:exceed|(?:is|be|are) (?:\w+ly )?(?:limited|capped|restricted)|(?:no|not|be|for) (?:more|greater) than|in excess of|amount greater than)'
  - '(?:maximum|total|aggregate) (?:\w+ ){0,2}liability{far}(?:shall be|will be|is) (?:the|an?|[$£€\d])'
  - '(?:damages|recovery|exposure)\b{gap}(?:not exceed|(?:is|be|are) (?:limited to|capped)|(?:no (?:case|event)|not) (?:exceed|be (?:more|greater) than))'
  - '(?:sole|only) remedy for any claim{gap}(?:up to|limited to)|the (?:most|maximum)\b{gap}(?:recover|claim|liable)|(?:not|no event){gap}recover{gap}more than'
not-a-cap: ['insurance|per occurrence|limited liability|force majeure|registered capital|not be limited|contribution']
remote-loss: ['consequential|(?:indirect|incidental|special),? (?:\w+,? ){0,3}(?:damages|loss)']
carve-out: ['gross(?:ly)? negligen|will?ful|fraud|indemni|confidential|not apply|unlimited|nothing in|except (?:for|as|with|in|under)|subject to (?:clause|section)']
indemnifies:
  - '\b(?:shall|will|must|agrees? to|undertakes? to|hereby)\b(?! not| have no).{0,80}?(?:\bindemnif(?:y|ies)\b|\b(?:hold|keep|save)\b.{0,60}(?:harmless|indemnified)|\bdefend\b.{0,80}(?:against|claim)|\bmake .{1,30} whole)'
  - '\bindemnifies\b'
sensitive: ['data protection|personal data|privacy|security|confidential|indemni|any breach']
each-indemnifies: ['(?:each|mutually) (?:agrees? to )?(?:defend, )?indemnif|(?:indemnify|harmless) (?:the|each) other\b']
rival: ['compet(?!ent|enc|itiveness|ition law|itive (?:pric|bid|tender|rate))|\brival|similar (?:business|services|products?)|(?:products?|services|business) (?:\w+ ){0,3}similar to']
at-will: ['convenience|without (?:\w+ ){0,3}(?:cause|reason\b)|for (?:any|no) (?:or no )?reason|at any time|at will|whenever|(?:sole|absolute) discretion']
after-employment: ['(?:after|following|from) (?:the )?(?:date of )?(?:\w+ ){0,2}(?:terminat|depart|resign|end\b|ends\b|ceas|leav|expir)|thereafter|post[ -]|from the date']
whole: [total, aggregate, cumulative, maximum, entire, collective, combined, sole, exclusive, overall, and, respective]
named-law: ['laws? of (?!the (?:state of )?\W?governing)|(?<!governing)(?<!the)(?<!applicable)(?<!of) laws?\b(?! provisions| listed| jurisdiction)']
must-not: ['\b(?:shall|will|may|must|agrees?|undertakes?|covenants?)(?: that (?:it|they|you) \w+)?(?:,[^,]{1,120},)? (?:not(?! be (?:required|obliged|charged|liable))|(?:to )?refrain)\b|\b(?:is|are|be) (?:prohibited|barred|restricted) from']
them: ['(?:the )?{other}(?![''’])']
us: ['(?:the )?{client}(?![''’])']
by-them:
  - '\bby {them}'
  - '{other}[''’]s (?:\w+ ){0,3}(?:discretion|option|election|pleasure|judge?ment)'
  - '\b(?:as|that|which|whenever) {them} (?:may|sees?|thinks?|deems?|determines?|decides?|publishes|posts|issues|notifies|sets)'
freely: ['at any (?:time|hour)|time to time|whenever|discretion|(?:see|think|deem)s? (?:fit|appropriate)|(?:any|no) reason|unilateral|at will|convenience|pleasure']
unwarned:
  - '(?:without|\bno) (?:\S+ ){0,3}(?:notice|warning|knowledge|notif|telling|informing)|unannounced'
  - '(?:need not|(?:no obligation|not (?:be )?(?:obliged|obligated|required)) to) (?:\w+ )?(?:warn|tell|notify|inform|notice)'
consented: ['(?:\bwith|subject to|requires?|unless|only (?:if|when|after)|obtain\w*) (?:(?!or without)\S+ ){0,5}(?:consent|approv|permission|agrees\b|accepts\b)']
ends: ['\b(?:terminat(?:e|es|ed|ion)|terminable|cancel(?:l?ed|lation|s)?|end(?= th| it\b| any| its)|as ended|to an end|discontinue|rescind|walk away|exits?|withdraw from)\b']
liable: ['\b(?:liable|liability|responsible|responsibility|answerable|accountable)\b']
loss: ['\b(?:loss(?:es)?|damages?|claims?|liabilit(?:y|ies)|harm)\b']
theirs:
  - '(?:property of|owned (?:\w+ )?by|vests? (?:\w+ )?in|(?:belongs?|pass(?:es)?|accrues?|assigned|transferred) (?:\w+ )?to|(?:remains?|rests?) with) {them}'
  - '(?:be|becomes?|remains?|is|are) (?:the )?{other}[''’]s (?:\w+ ){0,3}property|{them} (?:shall |will )?(?:\w+ly )?owns?\b'
ai: ['(?<!data )\bmodels?\b|machine.learning|artificial intelligence|\bai\b|algorithms?|neural|\bllms?\b']
renews:
  - 'automatic\w* (?:\w+ ){0,2}(?:renew|extend|continu)|(?:renew|extend|continu)\w* (?:\w+ )?automatic|auto-renew|evergreen|new (?:\S+ )?(?:term|period) (?:\w+ )?(?:begin|start|commence)|\brolls? (?:over|on|forward)|tacit'
  - '\brenews\b|(?:shall|will|is) (?:be )?(?:thereafter |then |deemed (?:to (?:be|have been) )?)?(?:renew|renewed|extended)\b'
  - '\bcontinues? (?:\w+ ){0,5}(?:for (?:an? )?(?:successive|further|additional|consecutive)|year.to.year)'
notifies: ['notif|inform|report|alert|make{gap}aware|communicat|\btell\b|\btold\b|advise|notice']
# Names of one law, between slashes.
law-names:
  - england/england and wales/english/英格兰/英国
  - prc/china/chinese/people's republic of china/中国/中国大陆
  - hong kong/香港
  - singapore/新加坡
  - new york/纽约
  - germany/german
  - france/french
  - switzerland/swiss
  - netherlands/dutch
  - ireland/irish
  - scotland/scots/scottish
