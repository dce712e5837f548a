apiVersion: v2
name: boxsplitgen
description: The BoxSplitGen services and their gateway, on Triton.
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.30.0-0"
