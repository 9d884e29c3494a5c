"""The review screen: stance, findings, checklist, facts, gates and export."""
