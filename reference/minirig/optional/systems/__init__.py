"""The tool sets of ra, Rubino and Sir Bone."""
