# The seventeen questions asked of an NDA. Ids and meanings are ContractNLI's (Hitachi America, CC BY 4.0).

# The recipient may not reverse engineer.
no-reverse-engineering:
  find: [reverse, decompil, disassembl, analy]
  says:
    - [4, 'reverse.?engineer|decompil|disassembl & !ascertainable']
    - [3, '$forbids & analy[sz] ~~ (?:samples?|composition|structure)\b|(?:sample|model|prototype)s? ~ analy[sz]ed']

# The recipient must return or destroy information when the agreement ends, unasked.
return-of-confidential-information:
  find: [return, destroy, deliver, delet, surrender, erase]
  says:
    - [4, '$handing-back & $secret & (?:upon|on|at|after|following|of|event of|or) (?:the )?(?:\w+ (?:or|of) (?:the )?)?(?:termination|expir|completion|conclusion|end of|cessation)|(?:agreement|employment|relationship) ~ (?:terminates|is terminated|ends|expires)|no longer (?:needed|required|necessary)|not (?:to |wish to )?(?:proceed|pursue)|not consummated|(?:discussions|negotiations|purpose|project|evaluation) ~ (?:cease|terminate|(?:is|are|been) (?:terminated|completed|concluded))|(?:upon|on|at) (?:the )?(?:earlier|first) ~~ (?:terminat|expir) & !surviv|notwithstanding the (?:return|destr)|continue to be']
  adjust:
    - [-2, '(?:terminat|expir) ~~ , (?:up)?on ~ request & !\bor,? (?:\w+ ){0,3}(?:upon|on|at)\b ~ (?:request|terminat)']

# The agreement grants no right in the information.
no-licensing:
  find: [licen, right, property, title, ownership]
  says:
    - [5, '\b(?:no|not|nothing|neither|nor)\b ~~ (?:grant|confer|convey|transfer|giv|creat|impl|acquir|obtain)\w* ~~ (?:licen[cs]e|rights?\b|title|ownership) & licen[cs]e|patent|intellectual|title|ownership|rights? (?:\w+ ){0,3}(?:in|to) (?:the |any |such )?(?:confidential|proprietary|information)']
    - [5, '\b(?:no|neither|nor)\b (?:\S+ ){0,6}(?:licen[cs]es?|rights?)\b ~~ (?:granted|implied|conveyed|conferred|transferred)']
    - [3, '(?:remains?|is|are|be) (?:\w+ ){0,4}(?:the )?(?:\w+ ){0,3}property of|retains? ~ (?:title|ownership)|remains? ~ property & $secret']

# The existence of the agreement or of the talks is itself confidential.
confidentiality-of-agreement:
  find: [existence, fact that, terms, discussions, negotiations, announce, publicity, this agreement]
  says:
    - [5, 'existence\b ~~ (?:agreement|discussion|negotiation|transaction|relationship|letter|project|purpose|nda)|fact that ~~ (?:discussions|negotiations|made available|been (?:provided|furnished|disclosed|received)|entered|considering|evaluating|exists)']
    - [3.5, '(?:disclos|reveal|announce|publici[sz]e)\w* (?:to \w+ \w+ (?:party )?)?(?:the |any of the |that )?(?:terms|contents?|discussions|negotiations|status) ~ (?:agreement|taking place|transaction|between) & $not']
    - [3, '(?:information|material)\W* ~ (?:means?|includes?)\b & terms (?:and conditions )?of this agreement & !(?:under|to|with|by) the terms']
    - [3, '(?:public announcement|press release|publicity|announce) ~~ (?:this agreement|discussions|transaction|purpose|negotiations) & $not']
    - [3, '(?:this agreement|its terms|discussions|negotiations) ~ (?:shall|will|are to|is to) (?:be (?:kept|treated as|held|deemed|considered)|remain) (?:\w+ ){0,2}confiden']

# Only technical information is confidential.
none-inclusion-of-non-technical-information:
  find: [information, material, secret, business, financial]
  says:
    - [3, 'technical (?:information|data)|technology|know-?how|specifications & \bmeans?\b|defined|refers? to|hereinafter|information includes & !business|financ|commercial|customer|marketing']
  denies:
    - [5, '["“”]|includ|\bmeans?\b|defined|such as|relating to|concerning & financial(?! advis)|payroll|non-technical|customers?\b|marketing|pric(?:es|ing)|business (?:plan|information|affairs|operation|strateg|and|or|practice)|(?:business|commercial),|commercial (?:information|and|or)|affairs']
    - [4, '(?:information|material)s?\W* ~ (?:means?|includes?|refers? to|consists? of|defined as)\b ~~ (?:business|commercial|operations|employees|sales|clients|suppliers|strateg)']
    - [3.5, '(?:information|material)s?\W* ~ (?:means?|includes?)\b ~ (?:all|any) ~ information']
  adjust:
    - [-3, '\bnot (?:include|apply)']

# Only information that is marked or identified is confidential.
explicit-identification:
  find: [reasonabl, ought, marked, ' mark ', marking, label, designat, identified, legend, stamp]
  says:
    - [4, '(?:mark(?:ed)?|label+ed|designated?|identified|stamped|indicated)\b ~ (?:confidential\b|proprietary|in confidence|as such)|(?:confidential|proprietary)\W+ ~ legend']
  denies:
    - [6, '(?:whether or not|regardless of|irrespective of|even if|need not|without regard|not (?:so )?(?:been )?(?:specifically |expressly )?(?=mark|label))\b ~ (?:mark|label|designat|identif)|(?:marked|identified|designated) ~ or not\b|failure to ~ (?:mark|designate|identify)|marked or unmarked']
    - [5, 'mark(?:ed)?\b|label+ed|designated|identified|legend & \bor\b ~~ (?:reasonabl[ey] ~ (?:underst|consider|know|regard|expect|believe|recogni|assum|deem|apparent)|(?:by|from|given) (?:its|their|the) (?:very )?nature|(?:should|ought) ~ (?:know|underst)|circumstances|intended to be) & confiden|proprietary']
    - [3, '(?:reasonabl[ey]|ought to) (?:\w+ ){0,3}(?:underst|consider|regard|deem)\w* ~ confidential & \bmeans?\b|includ']
  adjust:
    - [-3, 'remove|deface|each (?:such )?copy|copies ~ (?:marked|legend)']

# Some obligations outlast the agreement.
survival-of-obligations:
  find: [surviv, retain, continue, remain, terminat, expir, perpetu, indefinite, years]
  says:
    - [5, 'survives?\b']
    - [4, '(?:continue|remain|binding|apply)\w* ~~ (?:after|beyond|following|notwithstanding|despite|regardless of) ~ (?:terminat|expir|return|completion|end of|cessation|conclusion)|(?:notwithstanding|despite|after|following) ~ (?:terminat|expir|return|destruction|completion) ~~ (?:continue|remain)']
    - [4, '(?:termination|expir\w+) ~ (?:shall|will|does) not ~ (?:affect|relieve|release|prejudice)|years? ~ (?:after|from|following) (?:the )?(?:date of )?(?:\w+ or )?(?:termination|expir)|during ~ (?:and|or) ~ (?:thereafter|after) & obligation|confiden']
    - [3, '(?:retained|not (?:returned|destroyed)) ~~ (?:remain|continue|subject to|kept confiden)|continue to ~~ retained|(?:obligations?|duty|duties) ~~ (?:shall|will) (?:continue|remain) ~ (?:long as|until|unless)|trade secrets? ~~ (?:long as|until)']
    - [3, 'in perpetuity|perpetual|indefinitely|without limit\w* (?:of|in) time|(?:remain subject|continue to be (?:bound|subject)) & obligation|agreement|confiden']
    - [3, 'years? ~ (?:after|from|following) ~ (?:disclosure|receipt) & obligation|confiden']

# The recipient may develop the like on its own.
permissible-development-of-similar-information:
  find: [independent, developed]
  says:
    - [4, 'independent(?:ly)?\b ~ (?:develop|creat|deriv|generat|conceiv|discover)|(?:develop|creat|deriv|generat|conceiv|discover)\w* ~~ independent(?:ly| of)']
    - [3, 'developed ~~ without ~ (?:use|reference|access|reli|breach)']

# The recipient may keep something after return or destruction.
permissible-post-agreement-possession:
  find: [retain, retention, keep, archiv, backup, back-up, destr, return, delet]
  says:
    - [5, '(?:may|permitted to|entitled to|right to|can|allowed to)\b(?! not) ~ \b(?:retain|keep|be retained|be kept)\b & cop(?:y|ies)|information|material|record|document & !minds?\b|memor(?:y|ies)']
    - [4, '$handing-back & (?:except|provided|save|notwithstanding|not (?:be )?(?:required|obligated|apply)|other than|unless) ~~ (?:archiv|back.?up|retention|one (?:\(1\) )?copy|(?:required|prohibited) (?:\w+ ){0,3}by (?:applicable )?law)']
    - [4, '(?:not|no obligation) (?:be )?(?:required |obligated |obliged )?to (?:\w+,? (?:or )?){0,2}(?:return|destroy|delete|erase|expunge)|(?:return|destr)\w+ ~ not apply to|(?:destr|return)\w+ ~ (?:impracticable|infeasible|not feasible)']
    - [3, 'not (?:so )?(?:returned or destroyed|destroyed or returned)']
  denies:
    - [3.5, '(?:\bnot|without|\bno)\b (?:\w+ ){0,3}(?:retain|keep)\w* ~ \b(?:cop(?:y|ies)|form|extract|reproduc)|(?:retain|keep)\w* no\b|no cop(?:y|ies) ~ (?:retained|kept)']

# Information given by word of mouth can be confidential.
inclusion-of-verbally-conveyed-information:
  find: [conversation, meetings, discussions, oral, verbal, spoken, non-written, intangible, whatever form, any form]
  says:
    - [4, '\boral|verbal|spoken|non-written|intangible form & $secret & !supersede|entire (?:agreement|understanding)|prior (?:\w+ ){0,3}(?:agreements|understandings)|amend|oral (?:question|request)']
    - [3, 'information\W* ~ (?:means?|includes?|is)\b ~~ (?:conversations|(?:during|through|in) (?:\w+ )?(?:meetings|discussions))']
    - [2, '(?:whatever|any) form & \bmeans?\b']

# The recipient may not solicit the discloser's people.
no-solicitation:
  find: [solicit, entice, induce, hire, recruit, 'employ ']
  says:
    - [4, '\b(?:solicit|entice|induce|hire|recruit|employ)\b ~~ (?:employ|personnel|staff|officer|director) & $not']

# The recipient may share with some outsiders, such as advisers.
sharing-with-third-parties:
  find: [advis, accountant, lawyer, auditor, consultant, agent, contractor, attorney, counsel, representative, affiliate, third part, any person, other person, anyone, employee]
  says:
    - [5, '$advisers & $sharing & !required by|compelled|subpoena']
    - [4.5, 'representatives?\W* ~ (?:means?|includes?|refers?)\b|["“]representatives & $advisers']
    - [4, 'representatives|affiliate & $sharing & !required by|compelled|subpoena']
    - [3.6, 'third part & (?:bound|sign|execut|agree)\w* ~ (?:confidential|non-?disclosure|obligations|terms) & disclos & provided|unless|only|before|prior to & !source|received|obtained|known']
  denies:
    - [3.5, '$staff & $sharing & only|limit|restrict|except|other than & !$advisers']
    - [3, '$forbids & (?:disclos|divulg|reveal|communicat|available)\w* ~~ (?:third.part|any (?:other )?person|anyone)']

# The recipient may make some copies.
permissible-copy:
  find: [copy, copies, copied, reproduc, duplicat]
  says:
    - [5, '\b(?:not|no|neither)\b ~~ (?:\bcopy\b|copied|reproduce|duplicate|make (?:any )?copies) ~~ (?:except|other than|unless|save|beyond|only) ~ (?:necessary|required|purpose|needed)']
    - [4.5, '(?:may|permitted to|entitled to) (?:only )?(?:make ~ copies|copy|reproduce|be (?:copied|reproduced))|(?:copy|copies|reproduce) ~ only ~ (?:necessary|required|purpose)|copies ~ (?:it makes|made\b) ~~ (?:legend|notice|mark)|limit ~ copies']
  denies:
    - [4, '\b(?:not|no|neither|refrain)\b ~~ (?:(?<!a )(?<!one )(?<!any )\bcopy\b(?! of)|from copying|copied|reproduced?\b|duplicated?\b|make (?:any )?cop(?:y|ies))|no copies ~ made & !return|destroy|retain']

# The recipient must give notice if the law compels disclosure.
notice-on-compelled-disclosure:
  find: [notif, notice, 'inform ', informs, advise, consult, opportunity]
  says:
    - [4, 'notif|notice|\binforms?\b|\badvises?\b|\bconsults?\b & subpoena|compelled|protective order|court order|order of|(?:required|requested|obliged|obligated|requirement)\b ~~ (?:\blaw|court|regulat|legal|government|judicial|statut)|legally (?:required|obliged|obligated)|judicial|legal process|such (?:order|requirement|request) & disclos|protective|produc']
    - [3, 'opportunity to ~ (?:seek|contest|oppose|object)|before ~ such ~ disclosure ~~ (?:notif|notice|inform|consult)']

# The recipient may get the like from someone else.
permissible-acquirement-of-similar-information:
  find: [third p, third-p, rightfully, source, another, other than]
  says:
    - [4, '(?:receiv|obtain|acquir|available|disclosed|furnished|learn|known|provided|comes?|supplied)\w* ~~ (?:from|by|through) (?:an?y? |some )?(?:\w+ ){0,2}(?:third.p|source|another|person (?:other|who|not)|party (?:other|who|not)) & lawful|rightful|without|not (?:\w+ ){0,3}(?:bound|under|subject|prohibited|in breach|known)|non-? ?confidential|right to|free to|no (?:\w+ )?(?:obligation|duty)|entitled|legal|good faith|other than|independent|not (?:\w+ )?(?:violat|breach|obligat) & !shall not (?:conduct|contact)|warrants']
    - [3, 'rightfully (?:receiv|obtain|acquir)|becomes,? rightfully']

# The recipient may share with some of its own people.
sharing-with-employees:
  find: [employee, personnel, staff, officer, representative, need to know, need-to-know]
  says:
    - [5, '$staff & $sharing']
    - [4, 'representatives|persons|individuals & $sharing']
    - [3.5, 'need.to.know|representatives?\W* ~ (?:means?|includes?) ~~ employee']
    - [3, '$staff & (?:ensure|cause|require|advise|inform|responsible|bound)\b ~~ (?:confiden|agreement|obligation) & disclos|access']

# The information may be used for the stated purpose alone.
limited-use:
  find: [' use', utili, exploit]
  says:
    - [5, '\b(?:use|used|using|utili[sz]ed?|exploit)\b ~~ (?:solely|only|exclusively|except|other than|otherwise than|save|any other|any purpose) ~~ (?:purpose|evaluat|connection|perform|transaction|project|contemplated|permitted|authori|provided|service|benefit)|(?:only|solely) (?:be |to )?used?\b|for (?:the sole|no other|any other) purpose & $secret']
    - [3, '\bnot\b ~ \buse\b ~~ (?:own|personal|any|commercial) (?:\w+ or )?(?:benefit|purpose|advantage|gain|use|account)']
  denies:
    - [6, 'residual|retained in the (?:unaided )?(?:minds?|memor) & free to use|may use|(?:not|neither) ~ restricted from using']
