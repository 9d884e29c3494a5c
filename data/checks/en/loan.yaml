pack: english
skill: loan
group: Loan
skips: [en-liability-cap, en-remote-loss, en-cap-too-low, en-cap-too-high, en-carve-outs, en-uncapped-exposure,
  en-breach-exit, en-force-majeure, en-confidentiality, en-payment-days, en-best-price, en-minimum-commitment,
  en-auto-renewal, en-renewal-notice, en-price-rise, en-open-price-rise, en-exit-charge, en-non-solicit, en-model-training,
  en-one-way-indemnity, en-one-way-assignment, en-exclusivity]
checks:
  - id: en-loan-terms
    question: Are interest and the repayment date stated?
    title: Basic terms of the loan are absent
    shape: required
    severity: high
    look: [interest, repay, repaid, maturity, payable, due]
    elements:
      the interest rate: 'interest & %|percent|per cent|rate|free|no interest'
      the repayment date: 'repa(?:y|id)|maturity|principal'
    advice: Without them, whether interest runs and when the money is due are left to the governing law.
    note: 'Please state: {missing}.'
    examples:
      fire: [Alpha shall repay the loan on 1 June 2028.]
      quiet: [Alpha shall repay the loan on 1 June 2028 with interest at 5% a year.]
      unsure: [Alpha shall repay the loan on ________ with interest at 5% a year.]

  - id: en-loan-on-demand
    question: Is the loan safe from recall while the borrower performs?
    title: The loan can be called in without a default
    shape: forbidden
    severity: high
    roles: [buying]
    look: [demand, insecure, at any time, whenever, discretion, request, call]
    match:
      - '(?:loan|principal|facility|note|advances?)\b{gap}(?:repayable|payable|due|repaid) (?:\w+ ){0,2}(?:up)?on (?:\S+ ){0,2}(?:demand|request)'
      - 'other:\b(?:demand|require|call|recall|accelerate|declare)\b & repa(?:y|id)|the loan|due and payable & {freely}'
      - 'deems itself insecure'
      - 'client:\brepay\b (?:the )?(?:loan|principal|facility){gap}on (?:\S+ ){0,3}demand'
    unless: ['context:event of default|overdue|fails & no:insecure']
    advice: You could have to repay everything at once, whatever the stated term.
    wording: "{selling} may require early repayment only while an event of default is continuing."
    fallback: Repayment on 90 days' notice, not before the first anniversary.
    note: We propose that early repayment depend on a default.
    examples:
      fire: [The loan is repayable on demand.]
      quiet: [After an Event of Default the loan is repayable on demand.]
      unsure: [The form of demand is to be agreed.]

  - id: en-loan-prepayment
    question: May the borrower repay early?
    title: You have no right to repay early
    shape: required
    roles: [buying]
    look: [prepay, prepaid, early, in advance, before, prior to]
    match: ['yes:prepay|prepaid|repa(?:y|id){gap}(?:early|in advance|(?<!or )(?:before|prior to) (?:the )?(?:maturity|due|repayment)) & {may}']
    advice: You could not refinance if cheaper money became available.
    wording: "{buying} may repay all or part of the loan early, without penalty, on ten days' notice."
    fallback: A fee of 1% in the first year only.
    note: We propose a right to prepay.
    redline: true
    examples:
      fire: [Alpha may not prepay the loan.]
      quiet: [Alpha may prepay the loan at any time.]
      unsure: [Alpha may prepay on ____ days' notice.]

  - id: en-loan-cross-default
    question: Does a default on other debt need to be material?
    title: Any default on other debt is a default here
    shape: forbidden
    roles: [buying]
    look: [indebtedness, other agreement, other debt, other creditor, other lender, other loan, borrowings, other obligation]
    match:
      - 'default|not paid|fails to pay & other|any (?:financial )?indebtedness & no:block:exceed|excess of|more than|less than|threshold'
    unless: ['conflict|violat|result in']
    advice: A small dispute with any other creditor would let {other} call in the whole loan.
    wording: This applies only to borrowed money above an agreed threshold that has been declared due and is not disputed in good faith.
    note: We propose a threshold for cross-default.
    examples:
      fire: [It is an Event of Default if Alpha defaults on any other indebtedness.]
      quiet: ["It is an Event of Default if Alpha defaults on other indebtedness exceeding $500,000."]
      unsure: [Other indebtedness is listed in ________.]

  - id: en-loan-acceleration
    question: Can the lender call in the loan on default?
    title: You cannot call in the loan on default
    shape: required
    severity: high
    roles: [selling]
    look: [accelerat, immediate, on demand, forthwith, due and payable]
    match: ['accelerat|\bdue\b|payable|repay']
    advice: You could sue only for each instalment as it is missed, while the borrower's position worsens.
    wording: If {buying} fails to pay any sum within five business days after it is due, or becomes insolvent, {selling} may by notice declare the whole loan and accrued interest immediately due.
    note: We propose a right to accelerate.
    redline: true
    examples:
      fire: [Beta shall repay the loan in twelve instalments.]
      quiet: [On default Alpha may declare the loan immediately due.]
      unsure: [After ____ days of default the loan is immediately due.]

  - id: en-loan-security
    question: Is the loan secured or guaranteed?
    title: The loan is unsecured
    shape: required
    roles: [selling]
    look: [secur, guarant, pledge, mortgage, collateral]
    match: ['yes:\bsecured by|security (?:interest|agreement|over)|guarant(?:or|ee|y)|pledge|mortgage|collateral']
    advice: If {other} fails, you rank with its ordinary creditors. Consider a guarantee or security, and register it.
    note: We ask what security is offered.
    examples:
      fire: [The loan is unsecured.]
      quiet: [The loan is secured by a pledge of shares.]
      unsure: [The loan is secured by ________.]
