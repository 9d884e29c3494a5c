# Words that several English checks share. Entries used in `look` or `headings` are plain; the rest are patterns.
each: ['\b(?:either|each|neither|no|any|a|one|both|the) (?:of the )?part(?:y|ies)\b']
may: ['\b(?:may|can|(?:reserves?|retains?|has|have) the right|entitled|permitted to|is free to)\b']
must: ['\b(?:shall|will|must|agrees?|undertakes?|covenants?|hereby)\b']
gap: ['.{0,80}?']
far: ['.{0,240}?']
price: ['\b(?:fees?|prices?|pricing|charges|rates|rent)\b']
breach: ['breach|default|violat|fail(?:s|ure)? to (?:perform|comply|pay|observe)']
alter: ['\b(?:modif(?:y|ied|ications?)|amend(?:ed|ments?)?|revised?|changed?|changes|updated?|vary|varied|alter(?:ed)?|replace)\b']
raise: ['\b(?:increased?|raise|adjust(?:ed)?|changed?|revised?|modify|vary|varied|amend|update)\b']
these-terms: ['(?:this|the) (?:agreement|contract)\b(?![''’])|(?:these|the|its|our) terms\b(?! of (?:payment|delivery))']
by-agreement: ['mutual|both parties|parties agree in writing|signed by|written (?:agreement|consent) of|agreed in writing']
their-data: ['(?:customer|client|user|your|{buying})(?:[''’]s)? (?:personal )?(?:data|content|materials|inputs?)|personal data|\binputs?\b|prompts|{buying}{gap}\bits (?:data|content)|(?:data|content|information) (?:\w+ )?(?:submitted|provided|uploaded|supplied|you)']
ip: ['intellectual property|\biprs?\b|copyright|patent|invention|work product|deliverable|improvements']
supply: ['\b(?:services|goods|products?|software|licen[cs]e)\b']
cap:
  - 'liab(?:le|ility|ilities)\b{far}(?:exceed|(?:is|be|are) (?:limited|capped)|(?:no|be) (?:more|greater) than|in excess of|amount greater than)'
  - '(?:maximum|total|aggregate) (?:\w+ ){0,2}liability{far}(?:shall be|will be|is) (?:the|an?|[$£€\d])'
  - '(?:damages|recovery|exposure)\b{gap}(?:not exceed|(?:is|be|are) limited to)'
not-a-cap: ['insurance|per occurrence|limited liability|force majeure|registered capital|not be limited|contribution']
remote-loss: ['consequential|(?:indirect|incidental|special),? (?:\w+,? ){0,3}(?:damages|loss)']
carve-out: ['gross(?:ly)? negligen|will?ful|fraud|indemni|confidential|not apply|unlimited|nothing in|except (?:for|as|with|in|under)|subject to (?:clause|section)']
indemnifies:
  - '\b(?:shall|will|must|agrees? to|undertakes? to|hereby)\b(?! not| have no).{0,80}?(?:\bindemnif(?:y|ies)\b|\b(?:hold|keep)\b.{0,60}(?:harmless|indemnified)|\bdefend\b.{0,80}(?:against|claim))'
  - '\bindemnifies\b'
sensitive: ['data protection|personal data|privacy|security|confidential|indemni|any breach']
each-indemnifies: ['(?:each|mutually) (?:agrees? to )?(?:defend, )?indemnif|(?:indemnify|harmless) (?:the|each) other\b']
rival: ['\bcompet(?!ent|enc)|\brival|similar business']
at-will: ['convenience|without (?:\w+ ){0,2}(?:cause|reason)|for (?:any|no) (?:or no )?reason|at any time']
after-employment: ['(?:after|following|from) (?:the )?(?:date of )?(?:\w+ ){0,2}(?:terminat|depart|resign|end\b|ends\b|ceas|leav|expir)|thereafter|post[ -]|from the date']
whole: [total, aggregate, cumulative, maximum, entire, collective, combined, sole, exclusive, overall, and, respective]
named-law: ['laws? of (?!the (?:state of )?\W?governing)|(?<!governing)(?<!the)(?<!applicable)(?<!of) laws?\b(?! provisions| listed| jurisdiction)']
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
