package io.muster.staffing.signup;
