pack: core
group: Proofreading
negotiable: false

# The terms that `term-conflict` follows; zh/mechanical.yaml explains the entries.
words:
  money-terms:
    - security deposit|deposit
    - monthly rent|base rent
    - purchase price|contract price|total price
    - principal amount|principal sum|loan amount
    - base salary|annual salary
    - license fee|licence fee
    - subscription fee
    - monthly fee
    - annual fee
    - setup fee|set-up fee|implementation fee
    - retainer
    - signing bonus
    - liability cap
  length-terms:
    - warranty period
    - initial term
    - renewal term
    - probation period|probationary period
    - lease term
    - subscription term|subscription period
    - confidentiality period
    - restricted period|non-compete period
    - acceptance period|inspection period
  share-terms:
    - interest rate
    - royalty rate
    - commission rate
    - uptime commitment
  date-terms:
    - effective date
    - commencement date|start date
    - expiry date|expiration date
    - delivery date
    - closing date
    - maturity date
  size-terms: [rentable area|floor area]
  payday-terms: []

checks:
  - id: amount-words
    question: Do numbers in words agree with their figures?
    title: Words and figures differ
    shape: computed
    compute: mechanical.amount_words.check
    severity: high
    advice: Each side will rely on the number that suits it. Confirm what was agreed and make the two match.
    note: 'The words and figures differ in {quoted}. Please confirm which is intended.'
    examples:
      fire:
        - Either party may terminate on thirty (45) days' notice.
        - The fee is five thousand dollars ($50,000).
        - The royalty is ten percent (12%) of sales.
      quiet:
        - Either party may terminate on one hundred and twenty (120) days' notice.
        - The fee is $2,500 (two thousand five hundred dollars).
        - Interest runs at one and one-half percent (1.5%) per month.
      unsure: [The price is RMB 叁万伍万元.]

  - id: instalment-sum
    question: Do instalments and parts add up to their total?
    title: The parts do not make the total
    shape: computed
    compute: mechanical.instalment_sum.check
    severity: high
    advice: Performed as written, too much or too little is paid. Confirm which figure is wrong.
    note: 'These figures do not reconcile: {quoted}. Please check them.'
    examples:
      fire:
        - Alpha shall pay 30% on signing, 50% on delivery and 30% on acceptance.
        - "The total price is $90,000. Alpha shall pay it in two instalments: $40,000 on signing and $40,000 on delivery."
        - The fee is $2,000 per month for 12 months, a total of $26,000.
      quiet:
        - Alpha shall pay 30% on signing, 50% on delivery and 20% on acceptance.
        - Alpha shall pay 30% on signing, 40% on delivery and the balance on acceptance.
        - The fee is $2,000 per month for 12 months, a total of $24,000.
      unsure: ["Alpha shall pay 30% on signing, 40% on delivery and [●]% on acceptance."]

  - id: table-arithmetic
    question: Do the rows and totals of each table compute, and match the stated price?
    title: A table does not add up
    shape: computed
    compute: mechanical.table_arithmetic.check
    severity: high
    advice: The invoice will be disputed. Check the quantities, prices and total against the quotation.
    note: 'These figures in the table do not reconcile: {quoted}. Please check them.'
    examples:
      fire:
        - "| Product | Quantity | Unit price | Amount |\n| Desk | 4 | $500 | $2,400 |"
        - "| Service | Fee |\n| Design | $2,000 |\n| Build | $900 |\n| Total | $3,900 |"
      quiet:
        - "| Product | Qty | Unit price | Amount |\n| Desk | 4 | $500 | $2,000 |\n| Total | 4 | - | $2,000 |"
      unsure:
        - "| Service | Fee |\n| Design | $2,000 |\n| Build | TBD |\n| Total | $2,900 |"

  - id: cross-reference
    question: Do the clauses and exhibits referred to exist, and are they the right ones?
    title: A cross-reference is broken
    shape: computed
    compute: mechanical.cross_reference.check
    severity: medium
    advice: A right or duty that hangs on this reference may fail. Confirm what is meant and correct the number.
    note: 'We cannot match {quoted} to a provision or annex. Please check the reference.'
    examples:
      fire:
        - "1. Fees. Alpha pays monthly.\n2. Term. Section 7 survives termination."
        - "1. Fees. Alpha pays (a) rent and (b) tax.\n2. Term. Section 1(d) survives termination."
        - "1. Fees. Alpha pays monthly.\n2. Confidentiality. Beta keeps secrets.\n3. Term. Section 1 (Confidentiality) survives."
        - "The fees are in Exhibit C.\nExhibit A\nServices\nExhibit B\nFees"
      quiet:
        - "1. Fees. Alpha pays monthly.\n2. Term. Section 1 (Fees) survives, subject to Section 16 of the Securities Act."
      unsure: [Section 7 survives termination.]

  - id: party-name
    question: Is each party named the same way throughout?
    title: A party's name changes
    shape: computed
    compute: mechanical.party_name.check
    severity: high
    advice: A different name may be a different entity. Check it against the company register before signing.
    note: 'Please confirm the correct name of the party: {quoted}.'
    examples:
      fire:
        - "This Agreement is with Harbor Lane Systems, Inc. (“Beta”).\nHarbor Lane Systems LLC"
        - "This Agreement is with Harbor Lane Systems, Inc. (“Beta”).\nNotices go to Harbour Lane Systems, Inc. by post."
      quiet:
        - "This Agreement is with Harbor Lane Systems, Inc. (“Beta”).\nHARBOR LANE SYSTEMS INCORPORATED"
      unsure:
        - "This Agreement is with Harbor Lane Systems, Inc. (“Beta”).\nAll invoices for the services will be issued monthly by Harbor Lane Finance, Inc. and are payable on receipt."

  - id: date-logic
    question: Do the dates exist, run in order and match the stated periods?
    title: Dates do not fit together
    shape: computed
    compute: mechanical.date_logic.check
    severity: medium
    advice: Nobody can tell when the period ends or a party is late. Confirm the intended dates.
    note: 'These dates or periods appear to be wrong: {quoted}. Please check them.'
    examples:
      fire:
        - Beta shall deliver by February 30, 2027.
        - The term runs from 1 July 2026 to 30 June 2026.
        - The term is two (2) years, commencing on July 1, 2026 and ending on June 30, 2027.
      quiet:
        - The term is twelve months, from 1 July 2026 to 30 June 2027.
      unsure: ["Beta shall deliver the goods by March 1, 2019."]

  - id: repealed-law
    question: Are the PRC statutes that the contract cites still in force?
    title: A cited statute is repealed or miscited
    shape: computed
    compute: mechanical.repealed_law.check
    severity: medium
    advice: The draft probably comes from an old form. Cite the current law, and look for other outdated terms.
    note: 'Please update this citation to the law now in force: {quoted}.'
    examples:
      fire: [This Agreement is made under the Contract Law of the People's Republic of China.]
      quiet:
        - This Agreement is made under the PRC Civil Code.
        - The Labor Contract Law of the PRC applies.
      unsure: [This Agreement is made under 《中华人民共和国星际贸易法》.]

  - id: term-conflict
    question: Does each named term have one value?
    title: One term has two values
    shape: computed
    compute: mechanical.term_conflict.check
    severity: medium
    advice: Both are terms of the contract, and neither plainly prevails. Confirm the value and state it once.
    note: 'The contract is not consistent on {quoted}. Please confirm what is intended.'
    examples:
      fire:
        - "1. Deposit. The security deposit is $6,000.\n2. Exit. Beta shall return the security deposit of $5,000."
        - "1. Warranty. The warranty period is two years.\n2. Repair. Repairs are free in the 12-month warranty period."
      quiet:
        - "1. Warranty. The warranty period is two years.\n2. Repair. Repairs are free in the 24-month warranty period."
      unsure:
        - "Section 1. Warranty. The warranty period is two years.\nSection 2. Order. In a conflict the exhibits prevail.\nBy: ______\nEXHIBIT A\nThe warranty period is three years."

  - id: defined-terms
    question: Is every defined term used, and every capitalised term defined?
    title: Defined terms need tidying
    shape: computed
    compute: mechanical.defined_terms.check
    severity: low
    advice: A stray or missing definition often marks a clause that was dropped or pasted in. Check what was intended.
    note: 'Please check the definition and use of {quoted}.'
    examples:
      fire:
        - “Territory” means Canada. Beta may sell anywhere.
        - “Fees” means $5. Alpha pays the Fees on the Launch Date and may audit after the Launch Date.
      quiet:
        - “Deliverable” means a report. Beta provides the Deliverables.
      unsure:
        - Capitalized terms are defined in the MSA. Alpha pays on the Launch Date and may audit after the Launch Date.

  - id: blanks
    question: Is anything left blank?
    title: Blanks remain
    shape: computed
    compute: mechanical.unfilled.check
    severity: low
    advice: What is blank has not been reviewed, and could be filled in after signing. Complete it or strike it out.
    note: Some blanks remain; please complete or delete them before signing.
    examples:
      fire: ["The fee is $[●].", Delivery is due on ________., The site is TBD.]
      quiet: ["The fee is $500.\nBy: ________\nDate: ________"]
      unsure: [The site is to be confirmed.]
