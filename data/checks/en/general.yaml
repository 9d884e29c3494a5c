pack: english
group: General terms
checks:
  - id: en-governing-law
    question: Does the contract say which law governs it?
    title: No governing law is chosen
    shape: required
    topic: governing-law
    headings: [governing law, applicable law]
    match: ['{named-law}']
    doubt: ['\blaws?\b']
    advice: Without a choice, the court that hears a dispute decides which law applies, and you cannot know today how these terms will be read.
    wording: This Agreement, and any dispute arising out of it, is governed by the law of [jurisdiction].
    note: Please confirm the governing law.
    examples:
      fire: [Beta shall deliver the goods.]
      quiet: [This Agreement is governed by the laws of England.]
      unsure: [This Agreement is governed by the laws of ________.]

  - id: en-accepted-law
    question: Is the governing law one that the practice accepts?
    title: The governing law is outside the accepted list
    shape: computed
    compute: english.positions.accepted_law
    severity: low
    topic: governing-law
    advice: Take local advice before signing, above all on the limits of liability and any restraint of trade, or ask for a law on the list ({accepted}).
    fallback: Keep this law, with disputes heard in a neutral place.
    note: We would like to discuss the choice of law.
    examples:
      fire: [This Agreement is governed by the laws of the Republic of Panama.]
      quiet: [This Agreement is governed by English law., This Agreement is governed by the laws of the State of New York.]
      unsure: [This Agreement is governed by the laws of ________.]

  - id: en-forum
    question: Does the contract say where disputes are decided?
    title: No court or arbitration is chosen
    shape: required
    look: [jurisdiction, arbitrat, court, venue, tribunal]
    match:
      - '\bvenued?\b|place of jurisdiction|exclusive (?:forum|jurisdiction)|(?:submits?|consents?|attorns?)\b{gap}jurisdiction|(?:has|have) (?:\S+ )?jurisdiction'
      - 'agrees? to the (?:\S+ )?jurisdiction|enforceable in the courts'
      - '(?:submit|refer|settle|resolve|determine|decide|adjudicate|litigate|brought|bring|institute|heard|subject to){gap}(?:arbitrat|\bcourts?\b) & dispute|controvers|any (?:legal )?(?:suit|action|claim|proceeding) & no:indemnif|injuncti|bankrupt'
      - 'court|arbitrat & heading:jurisdiction|courts|venue|arbitration|dispute'
    advice: You could be sued wherever the other side can establish jurisdiction. If its assets are abroad, an arbitral award is usually easier to enforce than a judgment.
    wording: The courts of [place] have exclusive jurisdiction over any dispute arising out of this Agreement.
    note: Please confirm where disputes are to be decided.
    examples:
      fire: [A court of competent jurisdiction may sever an invalid term.]
      quiet: [The parties submit to the exclusive jurisdiction of the courts of Singapore.]
      unsure: [Disputes shall be referred to arbitration in ________.]

  - id: en-liability-cap
    question: Is the client's liability capped?
    title: Your liability is not capped
    shape: computed
    compute: english.liability.shelter
    severity: {selling: high, any: medium}
    look: [liab, damages, exposure, recover]
    headings: [liability]
    match: ['{cap}']
    unless: ['{not-a-cap}']
    advice: A single claim against you could exceed the whole value of the contract.
    wording: "{whose} total liability arising out of this Agreement shall not exceed the amounts paid or payable under it in the 12 months before the claim arose. This limit does not apply to sums due under this Agreement or to liability that cannot lawfully be limited."
    fallback: A higher, separate cap for breach of confidentiality or data protection terms.
    note: We propose a cap that applies to both parties.
    redline: true
    examples:
      client: selling
      fire:
        - Alpha shall supply the services.
        - Beta's total liability to Alpha shall not exceed the fees paid.
        - Alpha agrees that the aggregate liability of Beta is limited to $5,000.
      quiet:
        - In no event shall either party's aggregate liability exceed the fees paid.
        - Alpha shall not be liable to Beta for any amount in excess of the price.
      unsure: [Liability under this Agreement is limited to the fees paid.]

  - id: en-remote-loss
    question: Is the client's liability for indirect loss excluded?
    title: You remain liable for indirect loss
    shape: computed
    compute: english.liability.shelter
    look: [consequential, indirect]
    headings: [liability]
    match:
      - '{remote-loss} & \b(?:no|not|neither|nor)\b{far}(?:liab|responsible|recover|claim)|waive|exclude|disclaim'
      - '{remote-loss} & clause:\b(?:no|not|neither)\b{gap}liab{far}:$'
    unless: ['force majeure|\bstrikes?\b']
    advice: "{other} could claim lost profits and other knock-on losses from you, which you can neither price nor control."
    wording: Neither party is liable to the other for indirect or consequential loss, or for loss of profit, arising out of this Agreement. This does not affect sums due under this Agreement or liability that cannot lawfully be excluded.
    fallback: Name the heads of loss that are recoverable, and exclude the rest.
    note: We propose an exclusion of indirect loss that applies to both parties.
    redline: true
    examples:
      client: selling
      fire: [In no event will Beta be liable to Alpha for consequential damages.]
      quiet:
        - Neither party shall be liable for indirect or consequential loss.
        - "7. Liability\n7.1 No party is liable to the other for:\n(a) any indirect loss; or\n(b) loss of profit."
      unsure: [Consequential loss is excluded.]

  - id: en-cap-too-low
    question: Is the supplier's cap high enough to be a remedy?
    title: The cap on {other}'s liability is too low
    shape: computed
    compute: english.liability.cap_size
    roles: [buying]
    look: [liab, damages, exposure, recover, remedy]
    match: ['{cap}']
    unless: ['{not-a-cap}']
    limit: {measure: months, position: en-cap-buying}
    advice: That is the most you could recover, however great your loss.
    wording: "{other}'s total liability shall not exceed an amount equal to the fees paid or payable for {standard}."
    fallback: Fees for {fallback}, with a higher cap for data and confidentiality breaches.
    note: The cap does not reflect the loss that a failure could cause.
    examples:
      fire:
        - Beta's total liability shall not exceed the fees paid in the three (3) months before the claim.
        - Beta's aggregate liability is limited to US$100.
        - Beta's liability shall not exceed 50% of the fees paid in the preceding 12 months.
      quiet:
        - Each party's liability shall not exceed two times the fees paid in the prior six months.
        - Alpha's liability shall not exceed the fees paid in the last month.
      unsure:
        - Beta's liability shall not exceed $250,000.
        - Beta's liability shall not exceed the lesser of $5,000 and the fees paid in the prior 12 months.

  - id: en-cap-too-high
    question: Is the client's own cap in proportion to its fees?
    title: The cap on your liability is too high
    shape: computed
    compute: english.liability.cap_size
    roles: [selling]
    look: [liab, damages, exposure, recover]
    match: ['{cap}']
    unless: ['{not-a-cap}']
    limit: {measure: months, position: en-cap-selling}
    advice: Check the figure against your insurance cover before accepting it.
    wording: "{client}'s total liability shall not exceed an amount equal to the fees paid or payable for {standard}."
    fallback: Fees for {fallback}.
    note: The cap is out of proportion to the fees.
    examples:
      fire: [Alpha's liability shall not exceed 5x the annual fees.]
      quiet: [Alpha's liability shall not exceed the fees paid in the twelve months before the claim.]
      unsure: [Alpha's liability shall not exceed the Cap Amount.]

  - id: en-carve-outs
    question: Are the gravest breaches outside the supplier's cap?
    title: The cap has no exceptions
    shape: computed
    compute: english.positions.resisted
    roles: [buying]
    look: [liab]
    match: ['{cap} & no:clause:{carve-out}']
    unless: ['{not-a-cap}', '{client}[''’]s? (?:\w+ ){0,4}liability']
    advice: As drafted, the cap covers even deliberate breach, misuse of your confidential information and any indemnity.
    wording: The limits of liability in this Agreement do not apply to fraud, wilful misconduct or gross negligence, to breach of confidentiality, or to {other}'s indemnities.
    fallback: A separate cap of three times the annual fees for confidentiality and data breaches.
    note: We propose the customary exceptions to the cap.
    examples:
      fire: [Beta's total liability shall not exceed the fees paid.]
      quiet: ["Except for fraud and its indemnities, Beta's liability shall not exceed the fees paid."]
      unsure: [The limit of liability is to be agreed.]

  - id: en-uncapped-exposure
    question: Do the exceptions to the cap leave the client exposed without limit?
    title: Some of your liability is outside the limits
    shape: computed
    compute: english.positions.resisted
    roles: [selling]
    topic: uncapped-liability
    look: [indemnif, unlimited, uncapped, not apply, nothing in]
    match:
      - 'liab|limitation|\bcaps?\b & (?:except|exclud|other than|not apply|nothing in){far}(?:{sensitive}) & {cap}|{remote-loss}|not apply|nothing in & no:{indemnifies}|\bwaive\b'
      - 'liability{far}(?:is|be|remain) (?:unlimited|uncapped)|unlimited liability|no (?:limit|cap) on{gap}liability & {sensitive}|{client}[''’]s (?:\w+ )?liability|{us} (?:\w+ ){1,2}unlimited'
      - 'heading:unlimited|uncapped & {sensitive}'
      - 'nothing{gap}(?:limit|exclude|cap){gap}{client}[''’]s liability & {sensitive}'
    unless: ['{other}[''’]s (?:\w+ ){0,3}(?:breach|obligations|liability|indemni) & no:{client}[''’]s (?:\w+ )?(?:breach|obligations|indemni)|{each}[''’]s (?:\w+ )?(?:breach|obligations|indemni)']
    advice: For these claims there is no ceiling, and ordinary carelessness is enough to trigger them. Check each against your insurance.
    wording: "{client}'s total liability for the claims excepted from the general cap, other than for fraud or wilful misconduct, shall not exceed three times the general cap."
    fallback: Leave only the indemnity for third-party intellectual property claims uncapped.
    note: We propose a higher cap for these claims in place of unlimited liability.
    examples:
      fire: [The limitations of liability do not apply to a breach of the data protection clause.]
      quiet:
        - Nothing in this Agreement limits liability for death or fraud.
        - The limitations of liability do not apply to Beta's indemnification obligations.
      unsure: [The limitations of liability do not apply to ________.]

  - id: en-breach-exit
    question: Can the client terminate for the other side's breach?
    title: You have no express right to terminate for breach
    shape: required
    when: '{supply}'
    look: [terminat, cancel, end this]
    match:
      - '{may}|option|terminable|right to & context:{breach}|for cause|material'
      - '{may} & {at-will} & terminate (?:this|the) (?:agreement|contract|services)'
      - '{may} & clause:{breach}'
      - 'shall (?:\w+ )?terminate & {breach}'
    unless: ['other:terminate|\bend this & no:{each}|{client} (?:may|shall have|has|can)']
    advice: You would have to rely on the general law, which usually allows termination only for a very serious breach, and a wrong call would put you in breach yourself.
    wording: Either party may terminate this Agreement by written notice if the other commits a material breach and does not remedy it within 30 days after written notice of the breach.
    note: We propose a mutual right to terminate for material breach.
    redline: true
    examples:
      fire: [Beta may terminate the services if Alpha is in breach.]
      quiet: [Either party may terminate the services if the other commits a material breach.]
      unsure: [Either party may terminate the services for a breach not cured within ____ days.]

  - id: en-auto-renewal
    question: Does the contract renew unless the client acts?
    title: The contract renews automatically
    shape: forbidden
    severity: low
    roles: [buying]
    topic: renewal-term
    look: [renew, extend, ' roll', evergreen, continue, 'new ']
    match:
      - 'yes:{renews} & context:\bterm\b|agreement|contract|subscription|lease|licen[cs]e & \bterms?\b|period|year|month|subscription & automatic|auto-|evergreen|\broll|unless|until|absent|successive'
    unless: ['force majeure|delay|insurance|warranty', 'may be (?:renewed|extended)|{by-agreement} & no:automatic']
    advice: Diarise the last day for notice. If it is missed, you are committed for a further term.
    wording: "{other} shall remind {client} in writing at least 30 days before the last day for giving notice of non-renewal."
    note: We ask for a reminder before each renewal.
    examples:
      fire: [This Agreement renews automatically for successive one-year terms.]
      quiet: [This Agreement does not automatically renew.]
      unsure: [The parties may extend this Agreement for a further ____ years.]

  - id: en-renewal-notice
    question: How early must the client give notice to stop a renewal?
    title: Notice to stop renewal is due {value} ahead
    shape: computed
    compute: english.positions.refigured
    roles: [buying]
    topic: renewal-term
    look: [renew, extend, ' roll', evergreen, continue]
    match:
      - 'block:{renews}|non-?renewal|not to renew & notice|notif|unless|cancel|object & before|prior|advance|ahead & renew|extend|\broll|successive|further'
    limit: {measure: days, near: '(?:days|weeks|months?)\W*(?:\w+ ){0,3}(?:before|prior|in advance|ahead)', position: en-renewal-days}
    unless: ['{raise} (?:\S+ ){0,3}{price}|insurance|option to|wishes to (?:extend|renew)']
    advice: You must decide long before the term ends, and a missed date commits you for a further term.
    wording: "{client} may prevent renewal by written notice given at least {standard} before the current term ends."
    fallback: "{fallback}, with a written reminder from {other}."
    note: We ask for a shorter notice period.
    examples:
      fire: [This Agreement renews automatically for one-year terms unless notice is given at least 180 days before expiry.]
      quiet: [This Agreement renews automatically for successive 12 month terms unless a party gives 30 days' prior notice.]
      unsure: [This Agreement renews automatically unless notice is given ____ days before expiry.]

  - id: en-payment-days
    question: How long may the customer take to pay?
    title: Payment is not due for {value}
    shape: computed
    compute: english.positions.refigured
    roles: [selling]
    topic: payment
    look: [invoice, payment term, ' net ']
    match:
      - '\b(?:pay|paid|payable|due|payments?|settled?|remit(?:ted)?)\b & within|\bnet\b|later than|days (?:after|from|of|following)'
      - '\bnet \d\d'
    unless: ['\bdisput|refund|overdue|late payment|terminat', 'client:\bpay\b']
    limit: {measure: days, near: 'within|\bnet\b|later than|days (?:after|from|of|following)', position: payment-days}
    advice: You finance the contract, and carry the credit risk, for that long.
    wording: "{other} shall pay each invoice within {standard} after its date."
    fallback: "{fallback}, with interest on late payment."
    note: We ask for a shorter payment period.
    examples:
      fire: [Beta shall pay each invoice within ninety (90) days of receipt.]
      quiet: [Invoices are payable within 30 days.]
      unsure: [Beta shall pay each invoice within ____ days.]

  - id: en-late-interest
    question: Is the interest on late payment within the position?
    title: Late payment costs {value}
    shape: limit
    roles: [buying]
    look: [overdue, not paid, finance charge, delinquent, ' late', late pay, past due, when due, due date, unpaid, arrears, outstanding]
    match: ['interest|charge|fee & %|percent|per cent']
    unless: ['other:\bpay\b']
    limit: {measure: yearly-rate, position: delay-rate}
    advice: The rate is well above the cost of money, and would run on disputed sums too unless they are excepted.
    wording: Undisputed sums that are overdue bear simple interest at no more than {standard}.
    fallback: "{fallback}, from ten days after a written reminder."
    note: We ask for a lower rate, on undisputed sums only.
    examples:
      fire: [Overdue amounts bear interest at 5% per month.]
      quiet: [Overdue amounts bear interest at 1% per month.]
      unsure: [Overdue amounts bear interest at ____% per month.]

  - id: en-price-rise
    question: Is any agreed price rise within the position?
    title: Prices may rise by {value}
    shape: limit
    roles: [buying]
    look: [increase, uplift, escalat, ' rise', goes up, go up]
    match: ['{price} & %|percent|per cent & annual|year|renewal|anniversary']
    limit: {measure: percent, near: 'increase|uplift|escalat|\brise|\bup by', position: en-price-rise-percent}
    advice: The rise compounds at each step.
    wording: Prices may rise no more than once a year, and by no more than {standard}.
    fallback: "{fallback}, or the rise in consumer prices if that is lower."
    note: We ask for a lower limit on price rises.
    examples:
      fire: [The fees shall increase by 12% on each renewal.]
      quiet: [The fees may increase by up to 3% a year.]
      unsure: [The fees may increase by ____% a year.]

  - id: en-confidentiality
    question: Is the client's information protected?
    title: There is no confidentiality clause
    shape: required
    when: '{supply}'
    look: [confiden, secret, non-disclosure, proprietary information]
    match: ['disclos|protect|keep|hold|treat|maintain|agreement']
    unless: ['confidential treatment|securities and exchange']
    advice: Information that you share under this contract has only the protection of the general law, unless a separate agreement covers it.
    wording: Each party shall keep the other's non-public information confidential and use it only to perform this Agreement or exercise its rights under it, except where the law requires disclosure.
    note: We propose a mutual confidentiality clause.
    redline: true
    examples:
      fire: [Beta shall deliver the goods.]
      quiet: [Each party shall keep confidential what it learns from the services.]
      unsure: [Each party shall keep the services confidential for ____ years.]

  - id: en-force-majeure
    question: Is delay beyond a party's control excused?
    title: There is no force majeure clause
    shape: required
    severity: low
    look: [force majeure, act of god, acts of god, reasonable control, beyond its control, beyond the control]
    advice: Many laws excuse performance only when it has become impossible.
    wording: Neither party is liable for delay caused by an event beyond its reasonable control, if it gives prompt notice. Either party may terminate if the delay lasts more than 60 days.
    examples:
      fire: [Beta shall deliver the goods.]
      quiet: [Neither party is liable for delay caused by force majeure.]
      unsure: [Force majeure excuses delay of up to ____ days.]

  - id: en-linked-terms
    question: Have the terms that are brought in by a link been read?
    look: [http, www.]
    match: ['incorporat|subject to|governed by|comply with|bound by']
    examples:
      unsure: ['Use is subject to the policy at https://example.com/policy.']

  - id: en-insurance
    question: Does the insurance required match the cover that is really held?
    severity: low
    topic: insurance
    examples:
      unsure: [Alpha shall maintain public liability insurance.]

  - id: en-audit
    question: Are audits limited in notice, frequency, scope and cost?
    severity: low
    topic: audit-rights
    examples:
      unsure: [Beta may audit Alpha's records.]

  - id: en-non-solicit
    question: Can the client live with the restriction on hiring?
    severity: low
    topic: no-solicit-of-employees
    examples:
      unsure: [Alpha shall not solicit any employee of Beta.]
