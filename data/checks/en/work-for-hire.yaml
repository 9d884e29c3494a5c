pack: english
skill: services
group: Commissioned work
borrows: [services, saas]
checks: []
