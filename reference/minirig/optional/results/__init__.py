"""Extensions that reshape or record a call's result."""
