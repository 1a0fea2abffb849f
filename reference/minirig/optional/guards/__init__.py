"""Extensions that may refuse a call or take a tool away."""
