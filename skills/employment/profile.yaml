questions:
  - id: non-compete-penalty
    ask: {zh: 代表劳动者时，竞业违约金相当于补偿总额的倍数, en: 'For an employee: non-compete damages as a multiple of all the compensation'}
    answer: '[PLACEHOLDER]'
    standard: {standard: 2, fallback: 5, never: 10}
    unit: {zh: 倍, en: times}
    side: selling
