package io.muster.signup;
