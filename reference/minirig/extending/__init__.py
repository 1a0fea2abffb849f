"""What extensions are given, what they register, and how they are found and trusted."""
