"""What a student has probably learnt, and what they might practise next."""
