pack: english
skill: services
group: Development
borrows: [services, saas]
checks: []
