"""The source of the parts that scripts are made of. rigcheck reads these modules, and never runs them.

A script gets only the definitions that it reaches. They must work on Python 3.9 and the standard library.
"""
