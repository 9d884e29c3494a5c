pack: english
skill: employment
group: Restraint
borrows: [employment]
skips: [en-liability-cap, en-remote-loss, en-breach-exit, en-force-majeure]
checks: []
